package dev.offshoot.core.parent;

import dev.offshoot.core.git.Revisions;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** Reads the parent's side of a change. */
final class ParentFiles {
    private ParentFiles() {}

    /** The wanted files that differ, by path; empty for one that the parent lacks. */
    static Map<String, Optional<byte[]>> changed(Revisions revisions, Predicate<String> wanted) throws IOException {
        Map<String, Optional<byte[]>> files = new TreeMap<>();
        try (Repository repository = revisions.open();
                TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(repository
                    .parseCommit(ObjectId.fromString(revisions.base()))
                    .getTree());
            walk.addTree(repository
                    .parseCommit(ObjectId.fromString(revisions.head()))
                    .getTree());
            walk.setRecursive(true);
            walk.setFilter(TreeFilter.ANY_DIFF);
            while (walk.next()) {
                if (wanted.test(walk.getPathString())) {
                    files.put(
                            walk.getPathString(),
                            walk.getFileMode(0).getObjectType() == Constants.OBJ_BLOB
                                    ? Optional.of(
                                            repository.open(walk.getObjectId(0)).getBytes(Integer.MAX_VALUE))
                                    : Optional.empty());
                }
            }
        }
        return files;
    }
}
