package dev.offshoot.service.forge.gitea;

import static dev.offshoot.service.harness.Host.OWNER;
import static dev.offshoot.service.harness.Host.STRANGER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.Turns;
import dev.offshoot.service.forge.Webhooks;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.harness.gitea.GiteaHost;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What is peculiar to Gitea, on the real server and without the rest of the service. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GiteaForgeTest {
    private final List<ForgeEvent> heard = new CopyOnWriteArrayList<>();

    @AutoClose
    private final GiteaHost host;

    private final HttpServer receiver;
    private final GiteaForge forge;
    private final GiteaLogin login;
    private RepoId repo;
    private Clone work;

    GiteaForgeTest() throws IOException {
        host = new GiteaHost();
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        GiteaSettings settings = GiteaFaultsTest.settings(host.connect(address("/")));
        Webhooks webhooks = new GiteaWebhooks(settings);
        receiver.createContext("/hooks/gitea", exchange -> {
            try (exchange) {
                heard.addAll(webhooks.read(webhooks.verify(
                                exchange.getRequestHeaders()::getFirst,
                                exchange.getRequestBody().readAllBytes())
                        .orElseThrow()));
                exchange.sendResponseHeaders(204, -1);
            }
        });
        receiver.start();
        forge = new GiteaForge(settings, new GiteaApi(settings), new Turns());
        login = new GiteaLogin(settings, new GiteaApi(settings));
    }

    private URI address(String path) {
        return URI.create("http://127.0.0.1:" + receiver.getAddress().getPort() + path);
    }

    @BeforeAll
    void pushAProject(@TempDir Path folder) throws IOException {
        String first = host.create("first");
        repo = new RepoId("gitea", host.read(first, "").get("id").asString(), first);
        // The forge is only ever told the old name, which is now another repository's.
        String name = host.rename(first, "renamed");
        host.create("first");
        work = new Clone(name, folder, host.gitUrl(name));
        work.git("init", "-b", "main");
        work.commit("gone.txt", text -> "old\n");
        work.commit("kept.txt", text -> "old\n");
        work.push("main");
    }

    @AfterAll
    void stopListening() {
        receiver.stop(0);
    }

    private String commitOn(String branch) throws IOException {
        work.git("checkout", "-B", branch, "main");
        return work.commit("new.txt", text -> branch);
    }

    private void awaitEvent(Function<RepoId, ForgeEvent> event) {
        ForgeEvent expected = event.apply(new RepoId("gitea", repo.key(), work.name()));
        await().atMost(TestService.PATIENCE)
                .untilAsserted(() -> assertThat(heard).contains(expected));
    }

    @Test
    void everyStepOfAPullRequestCanBeRepeated() throws IOException {
        String commit = commitOn("offshoot/steps");
        work.push("HEAD");
        Proposal proposal = new Proposal("offshoot/steps", "main", "Add tests", "Why");
        int number = forge.propose(repo, proposal);
        assertThat(forge.requiresGate(repo, "main")).contains(false);
        host.require(work.name(), "main", "Offshoot / *");
        assertThat(forge.requiresGate(repo, "main")).contains(true);
        for (int time = 0; time < 2; time++) {
            assertThat(forge.propose(repo, proposal)).isEqualTo(number);
            for (String person : List.of(OWNER, GiteaHost.BOT, "no-such-user")) {
                forge.askForReview(repo, number, person);
            }
            forge.sayOnce(repo, number, "key -->", "/offshoot stop");
            forge.report(repo, commit, gate(Check.Status.WAITING));
        }
        assertThat(host.pulls(work.name()))
                .contains(new Host.PullView(
                        number, "open", true, "offshoot/steps", "main", commit, "Add tests", "Why", List.of(OWNER)));
        assertThat(host.comments(work.name(), number)).containsExactly("/offshoot stop");
        assertThat(host.read(work.name(), "/statuses/" + commit)).hasSize(1);

        forge.approve(repo, number, proposal, commit);
        assertThat(forge.merge(repo, number, commit, OWNER)).isInstanceOf(MergeResult.Refused.class);
        forge.report(repo, commit, gate(Check.Status.PASSED));
        assertThat(forge.merge(repo, number, work.id("main"), OWNER)).isInstanceOf(MergeResult.Refused.class);
        MergeResult merged = await().atMost(TestService.PATIENCE)
                .until(() -> forge.merge(repo, number, commit, OWNER), MergeResult.Merged.class::isInstance);
        assertThat(forge.merge(repo, number, commit, OWNER))
                .isEqualTo(merged)
                .isEqualTo(new MergeResult.Merged(work.fetch().id("origin/main")));
        forge.close(repo, number);
        work.push(":offshoot/steps");
        assertThat(forge.pull(repo, number))
                .isEqualTo(new Pull(number, Pull.State.MERGED, "offshoot/steps", commit, "main", GiteaHost.BOT, false));

        host.comment(work.name(), number, OWNER, "Thanks");
        awaitEvent(id -> new ForgeEvent.Push(id, "offshoot/steps", commit, OWNER));
        awaitEvent(id -> new ForgeEvent.Push(id, "offshoot/steps", null, OWNER));
        awaitEvent(id -> new ForgeEvent.PullChanged(id, number));
        await().atMost(TestService.PATIENCE)
                .untilAsserted(() -> assertThat(heard)
                        .filteredOn(ForgeEvent.Commented.class::isInstance)
                        .extracting("text")
                        .containsExactly("Thanks"));
    }

    private static Check gate(Check.Status status) {
        return new Check(Check.Kind.GATE, status, "Long ".repeat(100), "", "http://127.0.0.1/reviews/1", List.of());
    }

    @Test
    void aReadersPushForReviewCountsAsAForksOnEveryPage() throws IOException {
        assertThat(forge.facts(repo)).isEqualTo(new Forge.Facts("main", false));
        host.change("PATCH", work.name(), "", Map.of("private", false));
        assertThat(forge.access(repo, STRANGER)).isEqualTo(Access.NONE);
        assertThat(forge.access(repo, "no-such-user")).isEqualTo(Access.NONE);
        assertThat(forge.access(repo, OWNER)).isEqualTo(Access.ADMIN);
        host.change("PUT", work.name(), "/collaborators/" + STRANGER, Map.of("permission", "read"));
        assertThat(forge.access(repo, STRANGER)).isEqualTo(Access.READ);

        String commit = commitOn("topic");
        work.git(
                "push",
                host.gitUrl(STRANGER, work.name()),
                "HEAD:refs/for/main/a",
                "HEAD:refs/for/main/b",
                "HEAD:refs/for/main/c");

        List<Pull> pulls = forge.openPulls(repo);
        assertThat(pulls)
                .hasSize(3)
                .allMatch(pull -> pull.fromFork() && pull.head().equals(commit));
        forge.close(repo, pulls.get(0).number());
        assertThat(forge.pull(repo, pulls.get(0).number()))
                .matches(pull -> pull.fromFork() && pull.state() == Pull.State.CLOSED);
    }

    @Test
    void aCommitIsSignedAsItIsAndNoScratchBranchStays() throws IOException {
        work.git("checkout", "-B", "unsigned", "main");
        work.git("mv", "gone.txt", "moved é #1.txt");
        String commit = work.commit("kept.txt", text -> "new\r\n");
        // As if an earlier attempt had been cut short.
        work.git("push", work.url(), "HEAD", "HEAD:refs/heads/offshoot/signing-" + commit);

        byte[] object = forge.sign(
                        repo,
                        new Forge.Unsigned(commit, work.id("HEAD^{tree}"), List.of(work.id("main")), "Edit kept.txt\n"))
                .orElseThrow();

        Files.write(work.folder().resolve(".git/signed"), object);
        String signed = work.git("hash-object", "-w", "-t", "commit", ".git/signed");
        assertThat(work.git("diff", commit, signed)).isEmpty();
        assertThat(host.isSigned(work.name(), signed)).isTrue();
        assertThat(host.isSigned(work.name(), commit)).isFalse();
        assertThat(work.git("ls-remote", work.url())).doesNotContain("signing");
    }

    @Test
    void aLoginNeedsTheVerifierOfItsChallenge() throws IOException {
        // The example in RFC 7636.
        String verifier = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
        String callback = address("/login/forge/gitea/callback").toString();
        URI page = login.start(callback, "s", "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM")
                .orElseThrow();
        Supplier<String> code = () -> host.authorize(page, STRANGER).getQuery().replaceFirst(".*code=([^&]+).*", "$1");

        assertThat(login.finish(callback, code.get(), verifier)).isEqualTo(STRANGER);
        assertThatIOException()
                .isThrownBy(() -> login.finish(callback, code.get(), "another"))
                .withMessageContaining("PKCE");
    }
}
