package dev.offshoot.service.git;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.merge.MergeStrategy;
import org.eclipse.jgit.merge.ResolveMerger;
import org.eclipse.jgit.revwalk.RevWalk;
import org.jspecify.annotations.Nullable;

/** Questions about history, and new commits, on a repository with no work tree. */
public final class Commits {

    private Commits() {}

    /** A merged tree, or the paths that stand in its way. */
    public record Merge(@Nullable ObjectId tree, List<String> conflicts) {}

    public static PersonIdent bot(Instant when) {
        return new PersonIdent("Offshoot", "bot@offshoot.invalid", when, ZoneOffset.UTC);
    }

    public static Optional<ObjectId> tip(Repository repository, String branch) throws IOException {
        return Optional.ofNullable(repository.exactRef(Constants.R_HEADS + branch))
                .map(Ref::getObjectId);
    }

    /** Whether {@code commit} is {@code tip} or one of its ancestors. */
    public static boolean contains(Repository repository, ObjectId tip, ObjectId commit) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            return repository.getObjectDatabase().has(commit)
                    && walk.isMergedInto(walk.parseCommit(commit), walk.parseCommit(tip));
        }
    }

    /**
     * Merges two commits in memory.
     *
     * @param base what both are measured from; null for their common ancestor
     */
    public static Merge merge(Repository repository, @Nullable ObjectId base, ObjectId ours, ObjectId theirs)
            throws IOException {
        ResolveMerger merger = (ResolveMerger) MergeStrategy.RECURSIVE.newMerger(repository, true);
        if (base != null) {
            merger.setBase(base);
        }
        if (merger.merge(ours, theirs)) {
            return new Merge(merger.getResultTreeId(), List.of());
        }
        return new Merge(null, List.copyOf(merger.getUnmergedPaths()));
    }

    /** The same arguments give the same commit, which is what lets an interrupted step be repeated. */
    public static ObjectId create(
            Repository repository, ObjectId tree, List<ObjectId> parents, String message, Instant when)
            throws IOException {
        return create(repository, tree, parents, message, bot(when));
    }

    static ObjectId create(Repository repository, ObjectId tree, List<ObjectId> parents, String message, PersonIdent by)
            throws IOException {
        CommitBuilder commit = new CommitBuilder();
        commit.setTreeId(tree);
        commit.setParentIds(parents);
        commit.setAuthor(by);
        commit.setCommitter(by);
        commit.setMessage(message);
        try (ObjectInserter inserter = repository.newObjectInserter()) {
            ObjectId id = inserter.insert(commit);
            inserter.flush();
            return id;
        }
    }

    /** A commit's tree with some files replaced or added. */
    public static ObjectId treeWith(Repository repository, ObjectId commit, Map<String, byte[]> files)
            throws IOException {
        try (ObjectInserter inserter = repository.newObjectInserter();
                RevWalk walk = new RevWalk(repository)) {
            DirCache index = DirCache.read(walk.getObjectReader(), walk.parseTree(commit));
            DirCacheEditor editor = index.editor();
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ObjectId blob = inserter.insert(Constants.OBJ_BLOB, file.getValue());
                editor.add(new DirCacheEditor.PathEdit(file.getKey()) {
                    @Override
                    public void apply(DirCacheEntry entry) {
                        if (entry.getRawMode() == 0) {
                            entry.setFileMode(FileMode.REGULAR_FILE);
                        }
                        entry.setObjectId(blob);
                    }
                });
            }
            editor.finish();
            ObjectId tree = index.writeTree(inserter);
            inserter.flush();
            return tree;
        }
    }
}
