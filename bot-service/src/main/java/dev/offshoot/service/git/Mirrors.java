package dev.offshoot.service.git;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.disk.Shelf;
import dev.offshoot.service.forge.Remote;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.springframework.stereotype.Component;

/** Keeps this node's copy of each repository. No process that runs a repository's code ever sees one. */
@Component
public class Mirrors {
    private final Map<Long, Object> fetchLocks = new ConcurrentHashMap<>();
    private final Set<Long> recovered = ConcurrentHashMap.newKeySet();
    private final DataFolder data;
    private final Shelf shelf;
    private final SizeLimits limits;
    private final int timeoutSeconds;

    Mirrors(DataFolder data, Shelf shelf, ServiceOptions options) {
        this.data = data;
        this.shelf = shelf;
        limits = SizeLimits.of(options);
        timeoutSeconds = (int) options.forgeTimeout().toSeconds();
    }

    /** The copy, with its branches brought up to date. */
    public Mirror fetch(long repoId, Remote remote) throws IOException {
        Object lock = fetchLocks.computeIfAbsent(repoId, id -> new Object());
        Shelf.Loan loan = shelf.lend(folderOf(repoId));
        Repository repository = null;
        try {
            synchronized (lock) {
                repository = open(repoId);
                Wire wire = new Wire(repository, remote, timeoutSeconds, lock, limits);
                wire.fetch("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*");
                return new Mirror(wire, loan);
            }
        } catch (IOException | RuntimeException e) {
            if (repository != null) {
                repository.close();
            }
            loan.close();
            if (e instanceof Wire.TooLargeException) {
                shelf.clear(folderOf(repoId));
            }
            throw e;
        }
    }

    /** Where a branch stands on the forge. It needs no copy. */
    public Optional<String> tip(long repoId, Remote remote, String branch) throws IOException {
        try (Repository unwritten = BareRepositories.open(folderOf(repoId))) {
            return new Wire(unwritten, remote, timeoutSeconds, this, limits).offered(Constants.R_HEADS + branch);
        }
    }

    private Repository open(long repoId) throws IOException {
        Path folder = folderOf(repoId);
        if (!BareRepositories.exists(folder)) {
            BareRepositories.create(folder);
        }
        if (recovered.add(repoId)) {
            BareRepositories.recover(folder);
        }
        return BareRepositories.open(folder);
    }

    private Path folderOf(long repoId) {
        return data.mirrors().resolve(repoId + ".git");
    }
}
