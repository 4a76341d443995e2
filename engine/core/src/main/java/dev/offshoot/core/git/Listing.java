package dev.offshoot.core.git;

import dev.offshoot.core.cache.Digest;
import java.io.IOException;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/**
 * The files of a commit.
 *
 * @param ids of their contents, by path
 */
public record Listing(SortedMap<String, String> ids) {
    private static final Pattern PROSE = Pattern.compile(
            "(?!(.*/)?(src|resources)/).*\\.(md|adoc|rst)|(.*/)?src/(site|changes)/.*|(README|CHANGE|RELEASE)[^/]*");

    public static Listing ofHead(Revisions revisions) throws IOException {
        SortedMap<String, String> ids = new TreeMap<>();
        try (Repository repository = revisions.open();
                TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(repository
                    .parseCommit(ObjectId.fromString(revisions.head()))
                    .getTree());
            walk.setRecursive(true);
            while (walk.next()) {
                ids.put(walk.getPathString(), walk.getObjectId(0).name());
            }
        }
        return new Listing(ids);
    }

    /** Those of the Java sources. */
    public SortedMap<String, String> sources() {
        SortedMap<String, String> sources = new TreeMap<>(ids);
        sources.keySet().removeIf(path -> !isSource(path));
        return sources;
    }

    /** A digest of all else that may bear on a build or a test, such as build files and resources. */
    public String surroundings() {
        return Digest.of(ids.entrySet().stream()
                .filter(file -> !isSource(file.getKey())
                        && !PROSE.matcher(file.getKey()).matches()));
    }

    private static boolean isSource(String path) {
        return path.endsWith(".java") && !path.endsWith("-info.java") && !path.contains("/resources/");
    }
}
