package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.merge.MergeStrategy;
import org.eclipse.jgit.merge.Merger;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.URIish;

/** A bare repository, and what GitHub does to one by itself. */
final class GitStore {
    final Repository git;
    private final Set<String> signed = new HashSet<>();

    GitStore(Path folder) throws IOException {
        git = new FileRepositoryBuilder().setGitDir(folder.toFile()).setBare().build();
        git.create(true);
        git.updateRef("HEAD").link("refs/heads/main");
        git.getConfig().setBoolean("receive", null, "autogc", false);
        git.getConfig().save();
    }

    /** Null if there is no such branch. */
    String tip(String branch) throws IOException {
        Ref ref = git.exactRef("refs/heads/" + branch);
        return ref == null ? null : ref.getObjectId().name();
    }

    boolean has(String id) throws IOException {
        return ObjectId.isId(id) && git.getObjectDatabase().has(ObjectId.fromString(id));
    }

    void point(String ref, String commit) throws IOException {
        RefUpdate update = git.updateRef(ref);
        update.setNewObjectId(ObjectId.fromString(commit));
        update.forceUpdate();
        assertThat(git.resolve(ref).name()).isEqualTo(commit);
    }

    void copy(GitStore from, String branch, String ref) throws IOException {
        try (Transport transport =
                Transport.open(git, new URIish().setPath(from.git.getDirectory().getPath()))) {
            transport.fetch(NullProgressMonitor.INSTANCE, List.of(new RefSpec("+refs/heads/" + branch + ":" + ref)));
        }
    }

    boolean contains(String tip, String commit) throws IOException {
        try (RevWalk walk = new RevWalk(git)) {
            return walk.isMergedInto(
                    walk.parseCommit(ObjectId.fromString(commit)), walk.parseCommit(ObjectId.fromString(tip)));
        }
    }

    /** The tree of a merge; empty for a conflict. */
    Optional<String> merged(String ours, String theirs) throws IOException {
        Merger merger = MergeStrategy.RECURSIVE.newMerger(git, true);
        return merger.merge(ObjectId.fromString(ours), ObjectId.fromString(theirs))
                ? Optional.of(merger.getResultTreeId().name())
                : Optional.empty();
    }

    /** The signature is in OpenPGP's armour, though only RSA is inside; null if there is none. */
    record Commit(String id, String payload, String signature) {}

    Commit commit(String tree, List<String> parents, String message, String author, boolean sign) throws IOException {
        String time = " " + Site.now().getEpochSecond() + " +0000\n";
        String head = "tree " + tree + "\n"
                + parents.stream().map(parent -> "parent " + parent + "\n").collect(Collectors.joining())
                + "author " + author + time
                + "committer GitHub Enterprise <noreply@example.org>" + time;
        String payload = head + "\n" + message;
        String signature = sign ? Crypto.armour("PGP SIGNATURE", "\n", Crypto.sign(App.KEY, payload)) : null;
        String object = sign ? head + "gpgsig " + signature.replace("\n", "\n ") + "\n\n" + message : payload;
        try (ObjectInserter inserter = git.newObjectInserter()) {
            String id = inserter.insert(Constants.OBJ_COMMIT, object.getBytes(UTF_8))
                    .name();
            inserter.flush();
            if (sign) {
                signed.add(id);
            }
            return new Commit(id, payload, signature);
        }
    }

    boolean isSigned(String commit) {
        return signed.contains(commit);
    }
}
