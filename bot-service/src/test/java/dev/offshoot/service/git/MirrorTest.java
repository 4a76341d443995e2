package dev.offshoot.service.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.offshoot.service.disk.Shelf;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Remote;
import dev.offshoot.service.harness.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.RefSpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MirrorTest {

    private static final PersonIdent BOT = Commits.bot(Instant.EPOCH);

    private static final SizeLimits LIMITS = new SizeLimits(1L << 30);

    @TempDir
    private Path folder;

    private Repository forge;
    private Wire wire;
    private Mirror mirror;
    private String root;

    @BeforeEach
    void startWithOneCommit() throws IOException {
        forge = bare("forge");
        wire = new Wire(bare("mirror"), new Remote(folder.resolve("forge").toString(), null), 1, new Object(), LIMITS);
        mirror = mirrorOn(wire);
        try (ObjectInserter inserter = wire.repository().newObjectInserter()) {
            root = Commits.create(wire.repository(), inserter.insert(new TreeFormatter()), List.of(), "Root\n", BOT)
                    .name();
        }
    }

    private Mirror mirrorOn(Wire to) {
        return new Mirror(to, new Shelf(null, Clock.systemUTC()).lend(folder.resolve("mirror")));
    }

    @Test
    void aCommitThatIsOnNoBranchIsFetchedByItsId() throws IOException {
        forge.getConfig().setBoolean("uploadpack", null, "allowAnySHA1InWant", true);
        forge.getConfig().save();
        String orphan;
        try (ObjectInserter inserter = forge.newObjectInserter()) {
            orphan = Commits.create(forge, inserter.insert(new TreeFormatter()), List.of(), "Forced away\n", BOT)
                    .name();
        }

        assertThat(mirror.subject(orphan)).isEqualTo("Forced away");
        assertThat(mirror.has("1".repeat(40))).isFalse();
    }

    @Test
    void aSmallRepositoryThatNamesBillionsOfFilesIsRefused() throws IOException {
        String bomb;
        try (ObjectInserter inserter = wire.repository().newObjectInserter()) {
            ObjectId entry = inserter.insert(Constants.OBJ_BLOB, new byte[1]);
            for (int depth = 0; depth < 10; depth++) {
                TreeFormatter tree = new TreeFormatter();
                for (int name = 0; name < 10; name++) {
                    tree.append("n" + name, depth == 0 ? FileMode.REGULAR_FILE : FileMode.TREE, entry);
                }
                entry = inserter.insert(tree);
            }
            bomb = Commits.create(wire.repository(), entry, List.of(), "Many\n", BOT)
                    .name();
        }

        assertThatThrownBy(() -> mirror.changedPaths(root, bomb)).hasMessageContaining("over 500000 files");
        assertThatThrownBy(() -> mirror.checkOut(bomb, folder.resolve("work"), 1_000))
                .hasMessageContaining("MB of disk");
        assertThat(folder.resolve("work")).doesNotExist();
    }

    @Test
    void aCheckoutRunsNoFilterThatACommitNames() throws IOException {
        String commit = mirror.commit(
                root,
                Map.of(".gitattributes", "*.txt filter=lfs\n".getBytes(UTF_8), "a.txt", "kept".getBytes(UTF_8)),
                "Lfs\n",
                BOT);
        Path work = Files.createDirectory(folder.resolve("work"));
        Programs.run(work, List.of("sh", "-c", "git init && git config filter.lfs.smudge 'echo filtered'"));

        mirror.checkOut(commit, work, Long.MAX_VALUE);

        assertThat(work.resolve("a.txt")).hasContent("kept");
    }

    @Test
    void aFetchPastTheLimitIsRefused() throws IOException {
        mirror.push("main", null, mirror.commit(root, Map.of("big", new byte[10]), "Big\n", BOT));
        Wire narrow = new Wire(bare("second"), wire.remote(), 1, new Object(), new SizeLimits(100));

        assertThatThrownBy(() -> narrow.fetch("+refs/heads/*:refs/heads/*"))
                .hasMessageContaining("OFFSHOOT_REPOSITORY_MB");
    }

    @AfterEach
    void close() {
        mirror.close();
        forge.close();
    }

    @Test
    void theForgeSeesACommitWhileItSignsAndNoRefIsLeft() throws IOException {
        String commit = commit(root, "A", "a");
        String signed = mirror.signatures()
                .sign(commit, "scratch", unsigned -> {
                    assertThat(forge.resolve("refs/offshoot/scratch").name()).isEqualTo(unsigned.id());
                    return withSignature(commit);
                })
                .orElseThrow();

        assertThat(mirror.signatures().isSignedTwin(signed, commit)).isTrue();
        assertThat(mirror.signatures().isSignedTwin(commit, commit)).isFalse();
        assertThat(forge.getRefDatabase().getRefs()).isEmpty();
    }

    @Test
    void aSignatureOnOtherContentIsRefused() throws IOException {
        String commit = commit(root, "A", "a");
        String other = commit(root, "A", "b");
        assertThatThrownBy(() -> mirror.signatures().sign(commit, "scratch", unsigned -> withSignature(other)))
                .hasMessageContaining("returned another");
    }

    @Test
    void anAmendmentKeepsLaterWorkAndNeverOverwritesIt() throws IOException {
        String draft = commit(root, "Test", "off");
        String reviewed = commit(root, "Test", "on");
        String tip = commit(commit(root, "Other", "later"), "Test", "off");

        String made = mirror.amendment(tip, draft, reviewed, "Correct\n", BOT).orElseThrow();

        assertThat(mirror.parent(made)).contains(tip);
        assertThat(mirror.changedPaths(tip, made)).containsExactly("Test");
        assertThat(mirror.read(made, "Test").orElseThrow()).asString(UTF_8).isEqualTo("on");
        assertThat(mirror.amendment(commit(tip, "Test", "mine"), draft, reviewed, "Correct\n", BOT))
                .isEmpty();
        assertThat(mirror.amendment(tip, draft, commit(commit(root, "Code", "x"), "Test", "on"), "Correct\n", BOT))
                .isEmpty();
    }

    @Test
    void aPullRequestIsFetchedAndCanBeCheckedOutEvenAfterItsBranchIsPruned() throws IOException {
        String commit = commit(root, "A", "a");
        wire.push(new RefSpec(commit + ":refs/pull/3/head"), List.of());

        assertThat(mirror.fetchPull(4)).isEmpty();
        assertThat(mirror.fetchPull(3)).contains(commit);
        wire.fetch("+refs/heads/*:refs/heads/*");
        mirror.checkOut(commit, folder.resolve("work"), Long.MAX_VALUE);

        assertThat(folder.resolve("work/A")).hasContent("a");
        assertThat(wire.repository().getRefDatabase().getRefs()).isEmpty();
    }

    @Test
    void aBranchThatMovedSinceItWasSeenIsLeftForAnotherTry() throws IOException {
        String theirs = commit(root, "A", "theirs");
        String ours = commit(root, "A", "ours");
        mirror.push("tests", null, theirs);

        assertThatThrownBy(() -> mirror.push("tests", root, ours)).isInstanceOf(ForgeUnavailableException.class);
        assertThat(forge.resolve("tests").name()).isEqualTo(theirs);
    }

    @Test
    void aForgeThatNeverAnswersIsUnavailable() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            Remote remote = new Remote("http://127.0.0.1:" + silent.getLocalPort() + "/a.git", null);
            Mirror distant = mirrorOn(new Wire(wire.repository(), remote, 1, new Object(), LIMITS));
            assertThatThrownBy(() -> distant.push("tests", null, root)).isInstanceOf(ForgeUnavailableException.class);
        }
    }

    @Test
    void aForgeThatForbidsThePushIsNotWaitedFor() throws IOException {
        HttpServer strict = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        strict.createContext("/", exchange -> {
            exchange.sendResponseHeaders(403, -1);
            exchange.close();
        });
        strict.start();
        try {
            Remote remote = new Remote("http://127.0.0.1:" + strict.getAddress().getPort() + "/a.git", null);
            Mirror distant = mirrorOn(new Wire(wire.repository(), remote, 60, new Object(), LIMITS));

            assertThatThrownBy(() -> distant.push("tests", null, root))
                    .isExactlyInstanceOf(IOException.class)
                    .hasMessageContaining("Give it write access");
        } finally {
            strict.stop(0);
        }
    }

    private String commit(String parent, String path, String text) throws IOException {
        return mirror.commit(parent, Map.of(path, text.getBytes(UTF_8)), "Change\n", BOT);
    }

    private Optional<byte[]> withSignature(String commit) throws IOException {
        String raw =
                new String(wire.repository().open(ObjectId.fromString(commit)).getBytes(), UTF_8);
        return Optional.of(raw.replaceFirst("\n\n", "\ngpgsig signature\n\n").getBytes(UTF_8));
    }

    private Repository bare(String name) throws IOException {
        Repository repository = new FileRepositoryBuilder()
                .setGitDir(folder.resolve(name).toFile())
                .setBare()
                .build();
        repository.create(true);
        return repository;
    }
}
