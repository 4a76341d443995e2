package dev.offshoot.service.git;

import dev.offshoot.service.disk.Shelf;
import dev.offshoot.service.forge.Proposal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.transport.RefLeaseSpec;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.eclipse.jgit.util.RawParseUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bot's copy of one repository. Commits are named by their full ids. */
public final class Mirror implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Mirror.class);
    private static final int MAX_FILE_BYTES = 8 << 20;

    private final Repository repository;
    private final Wire wire;
    private final Shelf.Loan loan;
    private final Set<String> sought = new HashSet<>();

    Mirror(Wire wire, Shelf.Loan loan) {
        this.loan = loan;
        repository = wire.repository();
        this.wire = wire;
    }

    /** Fetches a pull request's last commit, even from a fork. It has a branch here until the next fetch. */
    public Optional<String> fetchPull(int number) throws IOException {
        String ref = "refs/pull/" + number + "/head";
        String branch = Proposal.BRANCH_PREFIX + "fork-" + number;
        synchronized (wire.fetchLock()) {
            if (wire.offered(ref).isEmpty()) {
                return Optional.empty();
            }
            wire.fetch("+" + ref + ":" + Constants.R_HEADS + branch);
            return tip(branch);
        }
    }

    public Signatures signatures() {
        return new Signatures(wire);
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
            walk.setFilter(TreeFilter.ANY_DIFF);
            Set<String> paths = new TreeSet<>();
            var tally = new SizeLimits.Tally();
            while (walk.next()) {
                tally.count(walk);
                if (walk.isSubtree()) {
                    walk.enterSubtree();
                } else {
                    paths.add(walk.getPathString());
                }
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

    /** The same as text: in UTF-8 if it is that, else in Latin-1. */
    public Optional<String> text(String commit, String path) throws IOException {
        return read(commit, path).map(RawParseUtils::decode);
    }

    private @Nullable TreeWalk entry(String commit, String path) throws IOException {
        return TreeWalk.forPath(
                repository, path, repository.parseCommit(id(commit)).getTree());
    }

    /** Makes a clone of its own, at this commit, for the engine to build in. */
    public void checkOut(String commit, Path folder, long mostBytes) throws IOException {
        if (!has(commit)) {
            throw new IOException("The commit " + commit + " is no longer on the forge. Run the branch again.");
        }
        SizeLimits.requireSmallTree(repository, id(commit), mostBytes);
        // The commit may be on no branch by now, and only what has a ref can be fetched.
        String held = "refs/held/" + UUID.randomUUID();
        RefUpdate hold = repository.updateRef(held);
        hold.setNewObjectId(id(commit));
        hold.forceUpdate();
        try (Git git = Git.init().setDirectory(folder.toFile()).call()) {
            git.fetch()
                    .setRemote(repository.getDirectory().getAbsolutePath())
                    .setRefSpecs("+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*", held + ":refs/held")
                    .call();
            git.getRepository().getConfig().setBoolean("core", null, "autocrlf", false);
            git.getRepository().getConfig().save();
            // A filter, such as git-lfs, is a program of this machine's that the commit would steer from outside the
            // sandbox.
            Files.writeString(
                    Files.createDirectories(folder.resolve(".git/info")).resolve("attributes"), "* -filter\n");
            git.checkout().setName(commit).call();
        } catch (GitAPIException e) {
            throw new IOException("Could not check out " + commit, e);
        } finally {
            RefUpdate release = repository.updateRef(held);
            release.setForceUpdate(true);
            release.delete();
        }
    }

    public String commit(String parent, Map<String, byte[]> files, String message, PersonIdent by) throws IOException {
        ObjectId tree = Commits.treeWith(repository, id(parent), files);
        return Commits.create(repository, tree, List.of(id(parent)), message, by)
                .name();
    }

    /** A merge of {@code next} into {@code tip} that makes the change from {@code old} to it; empty on a conflict. */
    public Optional<String> update(String tip, String old, String next, String message, PersonIdent by)
            throws IOException {
        return replace(old, next, List.of(id(tip), id(next)), message, by);
    }

    /**
     * A commit on {@code tip} alone that makes the change from {@code old} to {@code next}. Empty on a conflict, or if it
     * would touch a file that neither of the two did.
     */
    public Optional<String> amendment(String tip, String old, String next, String message, PersonIdent by)
            throws IOException {
        Optional<String> made = replace(old, next, List.of(id(tip)), message, by);
        if (made.isEmpty()) {
            return made;
        }
        Set<String> strays = changedPaths(tip, made.get());
        strays.removeAll(changedPaths(parent(old).orElse(old), old));
        strays.removeAll(changedPaths(parent(next).orElse(next), next));
        return strays.isEmpty() ? made : Optional.empty();
    }

    private Optional<String> replace(String old, String next, List<ObjectId> parents, String message, PersonIdent by)
            throws IOException {
        ObjectId tree = has(old)
                ? Commits.merge(repository, id(old), parents.get(0), id(next)).tree()
                : null;
        return tree == null
                ? Optional.empty()
                : Optional.of(
                        Commits.create(repository, tree, parents, message, by).name());
    }

    /** Moves a branch on the forge, but only if it still stands where it was seen; null for not at all. */
    public void push(String branch, @Nullable String seen, String commit) throws IOException {
        String ref = Constants.R_HEADS + branch;
        wire.push(
                new RefSpec(commit + ":" + ref).setForceUpdate(seen != null),
                seen == null ? List.of() : List.of(new RefLeaseSpec(ref, seen)));
    }

    /** Fetches a commit that is on no branch by its id: after a forced push, only another worker may have seen it. */
    private ObjectId id(String commit) throws IOException {
        ObjectId id = ObjectId.fromString(commit);
        if (!repository.getObjectDatabase().has(id) && sought.add(commit)) {
            try {
                wire.fetch("+" + commit + ":refs/sought");
            } catch (IOException e) {
                LOG.debug("The forge does not give {}", commit, e);
            }
        }
        return id;
    }

    @Override
    public void close() {
        repository.close();
        loan.close();
    }
}
