package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.RepoId;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Instant;
import org.kohsuke.github.GHRepository;
import org.kohsuke.github.GitHub;

/**
 * A token for one repository, and the clients that use it.
 *
 * @param askedAs the repository's name when the token was asked for, which may be an old one
 */
record Grant(RepoId askedAs, String token, Instant expires, Api api, GitHub client, GHRepository repository) {

    String path(String tail) {
        return "/repos/" + repository.getFullName() + tail;
    }

    /** The repository as it is now, not as it was when the token was made. */
    GHRepository reread() throws IOException {
        return read(client, repository.getFullName(), askedAs);
    }

    static GHRepository read(GitHub client, String name, RepoId repo) throws IOException {
        GHRepository found = client.getRepository(name);
        if (!repo.key().equals(Long.toString(found.getId()))) {
            throw new FileNotFoundException(name + " is now the name of another repository");
        }
        return found;
    }

    @Override
    public String toString() {
        return "A token for " + askedAs.name();
    }
}
