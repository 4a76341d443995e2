package dev.offshoot.service.git;

import dev.offshoot.service.forge.Remote;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.transport.PushResult;
import org.eclipse.jgit.transport.RefLeaseSpec;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.RemoteRefUpdate;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** The bot's copy of one repository. Commits are named by their full ids. */
public final class Mirror implements AutoCloseable {

    private static final int MAX_FILE_BYTES = 8 << 20;

    private final Repository repository;
    private final Remote remote;

    Mirror(Repository repository, Remote remote) {
        this.repository = repository;
        this.remote = remote;
    }

    public Optional<String> tip(String branch) throws IOException {
        return Commits.tip(repository, branch).map(ObjectId::name);
    }

    public boolean has(String commit) throws IOException {
        return repository.getObjectDatabase().has(id(commit));
    }

    public boolean contains(String tip, String commit) throws IOException {
        return Commits.contains(repository, id(tip), id(commit));
    }

    /** The oldest commit, going back from {@code tip} by first parents, that contains {@code commit}. */
    public String firstParentThatBrought(String tip, String commit) throws IOException {
        String oldest = tip;
        for (Optional<String> older = parent(tip);
                older.isPresent() && contains(older.get(), commit);
                older = parent(oldest)) {
            oldest = older.get();
        }
        return oldest;
    }

    public Optional<String> parent(String commit) throws IOException {
        return Arrays.stream(repository.parseCommit(id(commit)).getParents())
                .findFirst()
                .map(RevCommit::name);
    }

    public String subject(String commit) throws IOException {
        return repository.parseCommit(id(commit)).getShortMessage();
    }

    public Optional<String> commonAncestor(String one, String other) throws IOException {
        if (!has(one) || !has(other)) {
            return Optional.empty();
        }
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(List.of(walk.parseCommit(id(one)), walk.parseCommit(id(other))));
            return Optional.ofNullable(walk.next()).map(RevCommit::name);
        }
    }

    public Set<String> changedPaths(String from, String to) throws IOException {
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(repository.parseCommit(id(from)).getTree());
            walk.addTree(repository.parseCommit(id(to)).getTree());
            walk.setRecursive(true);
            walk.setFilter(TreeFilter.ANY_DIFF);
            Set<String> paths = new TreeSet<>();
            while (walk.next()) {
                paths.add(walk.getPathString());
            }
            return paths;
        }
    }

    /** Whether a file could be created here: nothing has this path, and only folders lie above it. */
    public boolean isFree(String commit, String path) throws IOException {
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            try (TreeWalk entry = entry(commit, path.substring(0, end))) {
                if (entry != null) {
                    return end < path.length() && entry.isSubtree();
                }
            }
        }
        return true;
    }

    /** A file's bytes; empty for a missing path, a link, a folder or a huge file. */
    public Optional<byte[]> read(String commit, String path) throws IOException {
        try (TreeWalk entry = entry(commit, path)) {
            if (entry == null
                    || (entry.getRawMode(0) & FileMode.TYPE_MASK) != FileMode.TYPE_FILE
                    || entry.getObjectReader().getObjectSize(entry.getObjectId(0), Constants.OBJ_BLOB)
                            > MAX_FILE_BYTES) {
                return Optional.empty();
            }
            return Optional.of(repository.open(entry.getObjectId(0)).getBytes(MAX_FILE_BYTES));
        }
    }

    private @Nullable TreeWalk entry(String commit, String path) throws IOException {
        return TreeWalk.forPath(
                repository, path, repository.parseCommit(id(commit)).getTree());
    }

    /** Makes a clone of its own, at this commit, for the engine to build in. */
    public void checkOut(String commit, Path folder) throws IOException {
        try (Git git = Git.init().setDirectory(folder.toFile()).call()) {
            git.fetch()
                    .setRemote(repository.getDirectory().getAbsolutePath())
                    .setRefSpecs("+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*")
                    .call();
            git.getRepository().getConfig().setBoolean("core", null, "autocrlf", false);
            git.getRepository().getConfig().save();
            git.checkout().setName(commit).call();
        } catch (GitAPIException e) {
            throw new IOException("Could not check out " + commit, e);
        }
    }

    public String commit(String parent, Map<String, byte[]> files, String message, Instant when) throws IOException {
        ObjectId tree = Commits.treeWith(repository, id(parent), files);
        return Commits.create(repository, tree, List.of(id(parent)), message, when)
                .name();
    }

    /** A commit on top of {@code tip} that makes the change from {@code old} to {@code next}; empty on a conflict. */
    public Optional<String> update(String tip, String old, String next, String message, Instant when)
            throws IOException {
        ObjectId tree =
                has(old) ? Commits.merge(repository, id(old), id(tip), id(next)).tree() : null;
        return tree == null
                ? Optional.empty()
                : Optional.of(Commits.create(repository, tree, List.of(id(tip), id(next)), message, when)
                        .name());
    }

    /** Moves a branch on the forge, but only if it still stands where it was seen; null for not at all. */
    public void push(String branch, @Nullable String seen, String commit) throws IOException {
        String ref = Constants.R_HEADS + branch;
        try {
            Iterable<PushResult> results = Git.wrap(repository)
                    .push()
                    .setRemote(remote.uri())
                    .setCredentialsProvider(remote.credentials())
                    .setRefSpecs(new RefSpec(commit + ":" + ref).setForceUpdate(seen != null))
                    .setRefLeaseSpecs(seen == null ? List.of() : List.of(new RefLeaseSpec(ref, seen)))
                    .call();
            for (PushResult result : results) {
                RemoteRefUpdate.Status status = result.getRemoteUpdate(ref).getStatus();
                if (status != RemoteRefUpdate.Status.OK && status != RemoteRefUpdate.Status.UP_TO_DATE) {
                    throw new IOException("The push to " + branch + " ended as " + status);
                }
            }
        } catch (GitAPIException e) {
            throw new IOException("Could not push to " + branch, e);
        }
    }

    private static ObjectId id(String commit) {
        return ObjectId.fromString(commit);
    }

    @Override
    public void close() {
        repository.close();
    }
}
