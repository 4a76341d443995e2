package dev.offshoot.core.git;

import static dev.offshoot.core.problem.OffshootException.usage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.IndexDiff;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.OrTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathSuffixFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/**
 * Two commits of the user's repository, which is only ever read.
 *
 * @param directory the folder that the user named: the repository's top, or any folder in it
 * @param base a commit id; empty when all of the head is new
 * @param head a commit id
 */
public record Revisions(Path directory, String base, String head) {

    /**
     * Names the change to work on.
     *
     * @param base by default the head's first parent; of one that has moved on since, the commit where the two parted
     * @param head by default {@code HEAD}
     */
    public static Revisions resolve(Path directory, @Nullable String base, @Nullable String head) {
        Revisions whole = ofHead(directory, head);
        try (Repository repository = whole.open();
                RevWalk walk = new RevWalk(repository)) {
            RevCommit headCommit = commit(repository, walk, whole.head);
            String baseId = base == null
                    ? parentOf(repository, headCommit)
                    : forkPoint(walk, commit(repository, walk, base), headCommit);
            return new Revisions(whole.directory, baseId, whole.head);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One commit with no base, so its history need not be there. */
    public static Revisions ofHead(Path directory, @Nullable String head) {
        if (!Files.isDirectory(directory)) {
            throw usage(directory + " is not a folder: give the folder of a git repository.");
        }
        try (Repository repository = open(directory.toRealPath());
                RevWalk walk = new RevWalk(repository)) {
            if (head == null && repository.resolve(Constants.HEAD) == null) {
                throw usage("The repository at " + directory + " has no commits: commit your code first.");
            }
            RevCommit commit = commit(repository, walk, head == null ? Constants.HEAD : head);
            return new Revisions(directory.toRealPath(), "", commit.name());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The caller closes it. */
    public Repository open() throws IOException {
        return open(directory);
    }

    /** Empty for a bare repository. */
    public Optional<Path> workTree() throws IOException {
        try (Repository repository = open()) {
            return repository.isBare()
                    ? Optional.empty()
                    : Optional.of(repository.getWorkTree().toPath().toRealPath());
        }
    }

    /** The bytes of a file in the head commit. */
    public Optional<byte[]> read(String path) throws IOException {
        try (Repository repository = open();
                TreeWalk file = TreeWalk.forPath(
                        repository,
                        path,
                        repository.parseCommit(ObjectId.fromString(head)).getTree())) {
            if (file == null) {
                return Optional.empty();
            }
            ObjectLoader blob = repository.open(file.getObjectId(0));
            return Optional.of(blob.getBytes(Integer.MAX_VALUE));
        }
    }

    /** The bytes of a file in any commit, by the id that a {@link Listing} gives. */
    public byte[] content(String id) throws IOException {
        try (Repository repository = open()) {
            return repository.open(ObjectId.fromString(id)).getBytes(Integer.MAX_VALUE);
        }
    }

    /** Whether the head is checked out, and Java sources or build files have been edited since. */
    public boolean hasUncommittedCode() throws IOException {
        try (Repository repository = open()) {
            if (repository.isBare() || !ObjectId.fromString(head).equals(repository.resolve(Constants.HEAD))) {
                return false;
            }
            IndexDiff difference = new IndexDiff(repository, head, new FileTreeIterator(repository));
            difference.setFilter(OrTreeFilter.create(Stream.of(".java", "pom.xml", ".gradle", ".gradle.kts")
                    .<TreeFilter>map(PathSuffixFilter::create)
                    .toList()));
            return difference.diff();
        }
    }

    private static Repository open(Path directory) throws IOException {
        UnobtrusiveSystem.install();
        FileRepositoryBuilder builder = new FileRepositoryBuilder().findGitDir(directory.toFile());
        String advice = directory + " is not in a git repository: run git init there, and commit your code.";
        if (builder.getGitDir() == null) {
            throw usage(advice);
        }
        try {
            return builder.setMustExist(true).build();
        } catch (RepositoryNotFoundException e) {
            throw usage(advice);
        }
    }

    private static RevCommit commit(Repository repository, RevWalk walk, String revision) throws IOException {
        try {
            ObjectId id = revision.isBlank() ? null : repository.resolve(revision);
            if (id == null && !revision.isBlank()) {
                // A CI's checkout has only the one local branch.
                id = repository.resolve("refs/remotes/origin/" + revision);
            }
            if (id != null) {
                return walk.parseCommit(id);
            }
        } catch (AmbiguousObjectException e) {
            throw usage("The revision '" + revision + "' is ambiguous: give more of its digits.");
        } catch (RevisionSyntaxException | MissingObjectException | IncorrectObjectTypeException expected) {
            // To the user these are all the same as a name that is not there.
        }
        boolean shallow = !repository.getObjectDatabase().getShallowCommits().isEmpty();
        throw usage("There is no commit '" + revision + "' in this repository: "
                + (shallow ? "it is a shallow clone, so run git fetch --unshallow." : "check the name, or fetch it."));
    }

    private static String parentOf(Repository repository, RevCommit head) throws IOException {
        if (head.getParentCount() > 0) {
            return head.getParent(0).name();
        }
        // A shallow clone hides parents from a walk, but the commit itself still names them.
        if (RevCommit.parse(repository.open(head).getBytes()).getParentCount() > 0) {
            throw usage("This shallow clone lacks the parent of "
                    + head.abbreviate(8).name() + ": run git fetch --deepen=1, or clone with a depth of 2.");
        }
        return "";
    }

    private static String forkPoint(RevWalk walk, RevCommit base, RevCommit head) throws IOException {
        walk.setRevFilter(RevFilter.MERGE_BASE);
        walk.markStart(base);
        walk.markStart(head);
        RevCommit common = walk.next();
        return (common == null ? base : common).name();
    }
}
