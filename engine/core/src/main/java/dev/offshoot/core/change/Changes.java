package dev.offshoot.core.change;

import static dev.offshoot.core.problem.OffshootException.usage;

import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RenameDetector;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.OrTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathSuffixFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** Finds the lines to write tests for. */
public final class Changes {
    private Changes() {}

    /** What the head changed. Layout, comments, annotations, {@code final}, moves, and renamed files and local variables are no change. */
    public static Change between(Revisions revisions) throws IOException {
        SourceComparison comparison = new SourceComparison();
        try (Repository repository = revisions.open()) {
            for (DiffEntry file : touchedSources(repository, revisions, PathSuffixFilter.create(".java"))) {
                boolean isNew = file.getChangeType() == DiffEntry.ChangeType.COPY;
                comparison.add(
                        file.getOldPath(),
                        isNew ? new byte[0] : read(repository, file.getOldMode(), file.getOldId()),
                        file.getNewPath(),
                        read(repository, file.getNewMode(), file.getNewId()));
            }
        } catch (MissingObjectException e) {
            throw usage("This clone lacks some files of the base commit: run git fetch --refetch --no-filter.");
        }
        return comparison.change();
    }

    /** The Kotlin, Groovy and Scala sources of the product that the head changed or added. */
    public static List<String> inOtherLanguages(Revisions revisions) throws IOException {
        try (Repository repository = revisions.open()) {
            TreeFilter kinds = OrTreeFilter.create(Stream.of(".kt", ".groovy", ".scala")
                    .<TreeFilter>map(PathSuffixFilter::create)
                    .toList());
            return touchedSources(repository, revisions, kinds).stream()
                    .map(DiffEntry::getNewPath)
                    .filter(path -> ("/" + path).contains("/src/main/") && !path.startsWith("buildSrc/"))
                    .toList();
        }
    }

    /** Every line of those of the product's sources that pass a filter. */
    public static Change everything(Project project, PathFilter filter) throws IOException {
        Map<String, Set<Integer>> lines = new TreeMap<>();
        for (BuildModule module : project.modules()) {
            for (Path sourceRoot : module.sourceRoots()) {
                for (Path file : sourcesIn(sourceRoot)) {
                    String path = project.root().relativize(file).toString().replace('\\', '/');
                    if (filter.test(path)) {
                        int count = new RawText(Files.readAllBytes(file)).size();
                        lines.put(
                                path,
                                IntStream.rangeClosed(1, count).boxed().collect(Collectors.toCollection(TreeSet::new)));
                    }
                }
            }
        }
        lines.values().removeIf(Set::isEmpty);
        if (lines.isEmpty() && !filter.includes().isEmpty()) {
            throw usage("No Java source matches --include " + String.join(" ", filter.includes())
                    + ": give a glob such as '**/Parser*.java'.");
        }
        return new Change(lines);
    }

    private static List<Path> sourcesIn(Path sourceRoot) throws IOException {
        try (Stream<Path> files = Files.find(
                sourceRoot,
                Integer.MAX_VALUE,
                (path, attributes) ->
                        attributes.isRegularFile() && path.toString().endsWith(".java"))) {
            return files.toList();
        }
    }

    private static List<DiffEntry> touchedSources(Repository repository, Revisions revisions, TreeFilter kinds)
            throws IOException {
        try (TreeWalk walk = new TreeWalk(repository)) {
            if (revisions.base().isEmpty()) {
                walk.addTree(new EmptyTreeIterator());
            } else {
                walk.addTree(treeOf(repository, revisions.base()));
            }
            walk.addTree(treeOf(repository, revisions.head()));
            walk.setRecursive(true);
            walk.setFilter(AndTreeFilter.create(kinds, TreeFilter.ANY_DIFF));
            RenameDetector renames = new RenameDetector(repository);
            renames.addAll(DiffEntry.scan(walk));
            return renames.compute();
        }
    }

    private static ObjectId treeOf(Repository repository, String commit) throws IOException {
        return repository.parseCommit(ObjectId.fromString(commit)).getTree();
    }

    private static byte[] read(Repository repository, FileMode mode, AbbreviatedObjectId id) throws IOException {
        boolean isFile = (mode.getBits() & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
        return isFile ? repository.open(id.toObjectId()).getBytes(Integer.MAX_VALUE) : new byte[0];
    }
}
