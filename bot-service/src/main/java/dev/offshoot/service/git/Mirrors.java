package dev.offshoot.service.git;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.forge.Remote;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.TagOpt;
import org.springframework.stereotype.Component;

/** Keeps the bot's copy of each repository. No process that runs a repository's code ever sees one. */
@Component
public class Mirrors {

    private final Map<Long, Object> fetchLocks = new ConcurrentHashMap<>();
    private final DataFolder data;

    Mirrors(DataFolder data) {
        this.data = data;
    }

    /** The copy, with its branches brought up to date. */
    public Mirror fetch(long repoId, Remote remote) throws IOException {
        synchronized (fetchLocks.computeIfAbsent(repoId, id -> new Object())) {
            Repository repository = new FileRepositoryBuilder()
                    .setGitDir(data.mirrors().resolve(repoId + ".git").toFile())
                    .setBare()
                    .build();
            try {
                if (!repository.getObjectDatabase().exists()) {
                    repository.create(true);
                }
                Git.wrap(repository)
                        .fetch()
                        .setRemote(remote.uri())
                        .setCredentialsProvider(remote.credentials())
                        .setRefSpecs("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
                        .setTagOpt(TagOpt.NO_TAGS)
                        .setRemoveDeletedRefs(true)
                        .call();
                return new Mirror(repository, remote);
            } catch (GitAPIException | IOException e) {
                repository.close();
                throw new IOException("Could not fetch the repository", e);
            }
        }
    }
}
