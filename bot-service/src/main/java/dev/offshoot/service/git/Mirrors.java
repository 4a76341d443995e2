package dev.offshoot.service.git;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.forge.Remote;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.springframework.stereotype.Component;

/** Keeps the bot's copy of each repository. No process that runs a repository's code ever sees one. */
@Component
public class Mirrors {

    private final Map<Long, Object> fetchLocks = new ConcurrentHashMap<>();
    private final DataFolder data;
    private final int timeoutSeconds;

    Mirrors(DataFolder data, ServiceOptions options) {
        this.data = data;
        timeoutSeconds = (int) options.forgeTimeout().toSeconds();
    }

    /** The copy, with its branches brought up to date. */
    public Mirror fetch(long repoId, Remote remote) throws IOException {
        Object lock = fetchLocks.computeIfAbsent(repoId, id -> new Object());
        synchronized (lock) {
            Repository repository = new FileRepositoryBuilder()
                    .setGitDir(data.mirrors().resolve(repoId + ".git").toFile())
                    .setBare()
                    .build();
            try {
                if (!repository.getObjectDatabase().exists()) {
                    repository.create(true);
                }
                Wire wire = new Wire(repository, remote, timeoutSeconds, lock);
                wire.fetch("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*");
                return new Mirror(wire);
            } catch (IOException e) {
                repository.close();
                throw e;
            }
        }
    }
}
