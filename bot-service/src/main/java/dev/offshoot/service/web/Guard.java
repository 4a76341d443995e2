package dev.offshoot.service.web;

import dev.offshoot.service.account.Rights;
import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import jakarta.servlet.http.HttpServletRequest;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Shows the visitor in hand only what they may write to. The rest seems not to exist. */
@Component
public class Guard {

    /** The built-in host's repositories have no owner. */
    static final String HOSTED = "/repos/builtin/{name}";

    static final String OWNED = "/repos/{forge}/{owner}/{name}";

    private final Rights rights;
    private final RepoStore repos;
    private final HttpServletRequest request;

    Guard(Rights rights, RepoStore repos, HttpServletRequest request) {
        this.rights = rights;
        this.repos = repos;
        this.request = request;
    }

    public boolean isOperator() {
        return Rights.isOperator(request.getUserPrincipal());
    }

    public boolean may(Access needed, Repo repo) {
        try {
            return rights.of(request.getUserPrincipal(), repo).allows(needed);
        } catch (ForgeUnavailableException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Repo> repos() {
        return repos.findAllByOrderByName().stream()
                .filter(repo -> may(Access.WRITE, repo))
                .toList();
    }

    /** Takes the variables of {@link #HOSTED} or {@link #OWNED}. */
    Repo repo(Map<String, String> path) {
        String forge = path.getOrDefault("forge", "builtin").toLowerCase(Locale.ROOT);
        String name = (path.containsKey("owner") ? path.get("owner") + "/" : "") + path.get("name");
        return admit(repos.findByForgeAndName(forge, name), repo -> repo);
    }

    public Repo repo(long id) {
        return admit(repos.findById(id), repo -> repo);
    }

    public <T> T admit(Optional<T> found, Function<T, Repo> home) {
        return found.filter(thing -> may(Access.WRITE, home.apply(thing))).orElseThrow(Site::notFound);
    }
}
