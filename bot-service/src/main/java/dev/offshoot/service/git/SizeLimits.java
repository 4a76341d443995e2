package dev.offshoot.service.git;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.EmptyProgressMonitor;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/** How large a repository may be. */
public record SizeLimits(long repositoryBytes) {
    private static final String VARIABLE = "OFFSHOOT_REPOSITORY_MB";
    private static final int MOST_ENTRIES = 500_000;
    private static final int MOST_PATH_BYTES = 64 << 20;
    private static final Duration BETWEEN_MEASURES = Duration.ofSeconds(1);

    public static SizeLimits of(ServiceOptions options) {
        return new SizeLimits(options.megabytesAsBytes(VARIABLE, 4096));
    }

    public String refusal() {
        return "The repository is over the limit of " + (repositoryBytes >> 20)
                + " MB. Move large files out of its history, or ask the operator to raise " + VARIABLE + ".";
    }

    /** How much more it may take; negative if it is over the limit. */
    public long roomIn(Repository repository) throws IOException {
        return repositoryBytes - Trees.bytesIn(Path.of(repository.getDirectory().getPath(), "objects"));
    }

    /** Cancels a fetch that outgrows the limit. */
    Guard guard(Repository repository) {
        return new Guard(repository);
    }

    final class Guard extends EmptyProgressMonitor {
        private final Repository repository;
        private long measured = System.nanoTime();
        private boolean tripped;

        private Guard(Repository repository) {
            this.repository = repository;
        }

        @Override
        public boolean isCancelled() {
            if (!tripped && System.nanoTime() - measured > BETWEEN_MEASURES.toNanos()) {
                try {
                    tripped = roomIn(repository) < 0;
                } catch (IOException expected) {
                    // It is measured again when the fetch has ended.
                }
                measured = System.nanoTime();
            }
            return tripped;
        }

        boolean tripped() {
            return tripped;
        }
    }

    /** A few kilobytes of trees can name billions of files, so they are counted before anything walks them. */
    static void requireSmallTree(Repository repository, ObjectId commit, long mostBytes) throws IOException {
        var tally = new Tally();
        long bytes = 0;
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(repository.parseCommit(commit).getTree());
            while (walk.next()) {
                tally.count(walk);
                if (walk.isSubtree()) {
                    walk.enterSubtree();
                } else if (!FileMode.GITLINK.equals(walk.getRawMode(0))) {
                    bytes += walk.getObjectReader().getObjectSize(walk.getObjectId(0), Constants.OBJ_BLOB);
                }
                if (bytes > mostBytes) {
                    throw new IOException("The commit's files are over a job's limit of " + (mostBytes >> 20)
                            + " MB of disk. Remove large files, or ask the operator to raise OFFSHOOT_JOB_DISK_MB.");
                }
            }
        }
    }

    /** Counts the entries of one walk. */
    static final class Tally {
        private long entries;
        private long pathBytes;

        void count(TreeWalk walk) throws IOException {
            pathBytes += walk.getPathLength();
            if (++entries > MOST_ENTRIES || pathBytes > MOST_PATH_BYTES) {
                throw new IOException(
                        "The commit has over " + MOST_ENTRIES + " files and folders, or over " + (MOST_PATH_BYTES >> 20)
                                + " MB of their paths, which is the limit. Keep generated files out of the repository.");
            }
        }
    }
}
