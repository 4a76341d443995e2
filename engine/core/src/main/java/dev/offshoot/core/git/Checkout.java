package dev.offshoot.core.git;

import static dev.offshoot.core.problem.OffshootException.usage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectChecker;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/**
 * A scratch copy of the head commit, byte for byte.
 *
 * @param directory the place in the copy of the folder that the user named
 * @param history the objects of the user's repository, which the copy's own {@code .git} borrows
 */
public record Checkout(Path root, Path directory, List<Path> history) {

    /** Copies the head into a new folder. */
    public static Checkout of(Revisions revisions, Path target) throws IOException {
        Path root = Files.createDirectories(target).toRealPath();
        Path directory = revisions
                .workTree()
                .filter(revisions.directory()::startsWith)
                .map(top -> root.resolve(top.relativize(revisions.directory())))
                .orElse(root);
        try (Repository repository = revisions.open();
                ObjectReader reader = repository.newObjectReader()) {
            ObjectId tree = repository
                    .parseCommit(ObjectId.fromString(revisions.head()))
                    .getTree();
            export(reader, tree, root);
            Path git = root.resolve(Constants.DOT_GIT);
            Path objects = borrowHistory(repository, revisions.head(), git);
            DirCache index = DirCache.lock(git.resolve("index").toFile(), repository.getFS());
            DirCacheBuilder builder = index.builder();
            builder.addTree(new byte[0], 0, reader, tree);
            builder.commit();
            return new Checkout(root, directory, List.of(objects));
        } catch (MissingObjectException e) {
            throw usage("This clone lacks some files of the commit: run git fetch --refetch --no-filter.");
        }
    }

    private static void export(ObjectReader reader, ObjectId tree, Path root) throws IOException {
        try (TreeWalk walk = new TreeWalk(reader)) {
            walk.addTree(tree);
            while (walk.next()) {
                try {
                    new ObjectChecker().checkPath(walk.getPathString());
                    exportEntry(walk, root.resolve(walk.getPathString()));
                } catch (CorruptObjectException | FileAlreadyExistsException | InvalidPathException e) {
                    throw usage("The commit holds a path that cannot be checked out here; rename it: "
                            + walk.getPathString());
                }
            }
        }
    }

    /** Nothing is overwritten, so no entry can be written through a link that an earlier one made. */
    private static void exportEntry(TreeWalk walk, Path path) throws IOException {
        FileMode mode = walk.getFileMode(0);
        if (walk.isSubtree()) {
            if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectory(path);
            }
            walk.enterSubtree();
        } else if (mode.getObjectType() != Constants.OBJ_BLOB) {
            Files.createDirectory(path);
        } else if (FileMode.SYMLINK.equals(mode.getBits())) {
            byte[] target = walk.getObjectReader().open(walk.getObjectId(0)).getBytes();
            Files.createSymbolicLink(path, Path.of(new String(target, StandardCharsets.UTF_8)));
        } else {
            try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW)) {
                walk.getObjectReader().open(walk.getObjectId(0)).copyTo(out);
            }
            if (FileMode.EXECUTABLE_FILE.equals(mode.getBits())) {
                path.toFile().setExecutable(true, false);
            }
        }
    }

    /** Builds ask git for a commit id or for what changed. This answers them, with none of the user's remotes or hooks. */
    private static Path borrowHistory(Repository repository, String head, Path git) throws IOException {
        Path original = repository.getCommonDirectory().toPath().toRealPath();
        Path objects = original.resolve("objects");
        Files.createDirectories(git.resolve("refs"));
        Files.writeString(Files.createDirectories(git.resolve("objects/info")).resolve("alternates"), objects + "\n");
        Files.writeString(git.resolve(Constants.HEAD), head + "\n");
        Files.writeString(git.resolve(Constants.CONFIG), "[core]\n\trepositoryformatversion = 0\n\tbare = false\n");
        if (Files.exists(original.resolve(Constants.SHALLOW))) {
            Files.copy(original.resolve(Constants.SHALLOW), git.resolve(Constants.SHALLOW));
        }
        List<String> refs =
                repository
                        .getRefDatabase()
                        .getRefsByPrefix(Constants.R_HEADS, Constants.R_REMOTES, Constants.R_TAGS)
                        .stream()
                        .filter(ref -> !ref.isSymbolic())
                        .map(ref -> ObjectId.toString(ref.getObjectId()) + " " + ref.getName() + "\n")
                        .toList();
        Files.writeString(git.resolve(Constants.PACKED_REFS), String.join("", refs));
        return objects;
    }
}
