package dev.offshoot.service;

import static dev.offshoot.service.ForgeStories.GATE;
import static dev.offshoot.service.harness.Project.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.Host.PullView;
import dev.offshoot.service.harness.Http;
import dev.offshoot.service.harness.Project;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.harness.github.Crypto;
import dev.offshoot.service.harness.github.Fault;
import dev.offshoot.service.harness.github.GitHubHost;
import dev.offshoot.service.harness.github.Hooks;
import dev.offshoot.service.harness.github.Hooks.Message;
import dev.offshoot.service.hook.Inbox;
import dev.offshoot.service.review.Review.State;
import dev.offshoot.service.run.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** GitHub at its worst, with an App that was made on the set-up page. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GitHubFaultsTest {
    private static final Set<Fault> LIMITS =
            EnumSet.of(Fault.RATE_LIMIT, Fault.SECONDARY_LIMIT, Fault.TOO_MANY_REQUESTS);
    private static final Set<Fault> OF_GIT = EnumSet.of(
            Fault.EXPIRED_TOKEN, Fault.TOO_MANY_REQUESTS, Fault.BAD_GATEWAY, Fault.SILENCE, Fault.LOST_REPLY);

    private GitHubHost github;
    private TestService service;

    @BeforeAll
    void makeTheAppFromItsManifest() throws IOException {
        github = new GitHubHost();
        service = new TestService(
                null, 0, Map.of("OFFSHOOT_GITHUB_URL", github.url(), "OFFSHOOT_FORGE_TIMEOUT_SECONDS", "3"));
        Reviewer operator = service.reviewer().open("/setup/github").press("Continue");
        Element form = operator.page().expectFirst("form#manifest");
        URI back = github.register(
                URI.create(form.attr("action")),
                form.expectFirst("[name=manifest]").val());
        assertThat(operator.open(back.toString().replace("state=", "state=x")).status())
                .isEqualTo(400);
        assertThat(operator.open(back.toString()).page().select("a[href$=/installations/new]"))
                .isNotEmpty();
    }

    @AfterEach
    void everyFaultWasPlayedAndTheContractKept() {
        github.hooks().release();
        List<String> unplayed = github.faults().takeUnplayed();
        github.assertContractKept();
        assertThat(unplayed).isEmpty();
    }

    @AfterAll
    void stop() throws IOException {
        try {
            if (service != null) {
                service.close();
            }
        } finally {
            if (github != null) {
                github.close();
            }
        }
    }

    /** Each fault has a repository of its own, so that their pauses pass side by side. */
    @Test
    void noFaultLosesAPushOrMakesASecondPullRequest() throws IOException {
        Map<Fault, Project> projects = new LinkedHashMap<>();
        github.faults().play(Fault.BAD_GATEWAY, "apps/create-installation-access-token");
        for (Fault fault : Fault.values()) {
            Project project = new Project(github, service);
            projects.put(fault, project);
            github.faults().play(fault, "pulls/create", project.name());
            if (fault != Fault.UNPROCESSABLE) {
                github.faults().play(fault, "repos/get", project.name());
            }
            if (OF_GIT.contains(fault)) {
                github.faults().play(fault, "git-upload-pack", project.name());
                github.faults().play(fault, "git-receive-pack", project.name());
            }
            project.work().push("main");
        }
        projects.forEach((fault, project) -> soon().untilAsserted(() -> assertThat(project.reviews())
                .as(
                        "after %s, with the runs %s",
                        fault, project.runs().stream().map(Run::status).toList())
                .anyMatch(review -> review.state() == State.IN_REVIEW && !review.blocked())));
        settle();
        projects.forEach((fault, project) -> {
            assertThat(project.botPulls())
                    .as("after %s", fault)
                    .extracting(PullView::state)
                    .containsExactly("open");
            project.awaitCheck(project.pull().head(), GATE, "waiting");
        });
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"SILENCE", "UNPROCESSABLE"})
    void aWriteThatIsTriedAgainTakesEffectOnce(Fault fault) throws IOException {
        // The service hears nothing, so that the test alone meets the faults.
        github.hooks().hold();
        Project project = new Project(github, service);
        project.work().git("checkout", "-b", "offshoot/main");
        String head = project.work().commitCode();
        project.work().git("push", project.work().url(), "main", "offshoot/main");
        Forge forge = service.component(Forges.class).named("github");
        RepoId repo = github.repoId(project.name());
        Proposal proposal = new Proposal("offshoot/main", "main", "Add tests", "Text");
        Check check = new Check(
                Check.Kind.GATE,
                Check.Status.PASSED,
                "Reviewed",
                "Text",
                service.address().toString(),
                IntStream.rangeClosed(1, 120)
                        .mapToObj(line -> new Check.Annotation("A.java", line, "Why"))
                        .toList());
        github.require(repo.name(), "main", GATE);

        despite(
                fault,
                "pulls/create",
                repo,
                () -> assertThat(forge.propose(repo, proposal)).isOne());
        github.comment(repo.name(), 1, Host.OWNER, "One page");
        github.comment(repo.name(), 1, Host.OWNER, "is full");
        despite(fault, "issues/create-comment", repo, () -> forge.sayOnce(repo, 1, "key", "Hello"));
        despite(fault, "graphql", repo, () -> forge.approve(repo, 1, proposal, head));
        assertThat(forge.merge(repo, 1, head, Host.OWNER)).asString().contains("Refused", GATE);
        despite(fault, "checks/update", repo, () -> forge.report(repo, head, check));
        despite(
                fault,
                "pulls/merge",
                repo,
                () -> assertThat(forge.merge(repo, 1, head, Host.OWNER))
                        .isEqualTo(new MergeResult.Merged(project.work().fetch().id("origin/main"))));

        assertThat(project.botPulls()).extracting(PullView::state).containsExactly("merged");
        assertThat(github.comments(repo.name(), 1)).hasSize(3).last().asString().startsWith("Hello");
        assertThat(github.annotationsOfEachRun(repo.name(), head)).containsExactly(120);
    }

    private interface Write {
        void run() throws IOException;
    }

    /** An expired token is replaced within the call. Any other fault ends it, to be tried again. */
    private void despite(Fault fault, String operation, RepoId repo, Write write) throws IOException {
        github.faults().play(fault, operation, operation.equals("graphql") ? "" : repo.name());
        if (fault != Fault.EXPIRED_TOKEN) {
            assertThatThrownBy(write::run)
                    .as(operation)
                    .isInstanceOfSatisfying(
                            ForgeUnavailableException.class,
                            e -> assertThat(e.pause())
                                    .isBetween(
                                            Duration.ofSeconds(LIMITS.contains(fault) ? 1 : 0),
                                            Fault.PAUSE.plusSeconds(1)));
        }
        write.run();
    }

    @Test
    void whatWasMissedWhileTheServiceWasDownIsFetchedAgainAtItsStart() throws IOException {
        List<Project> made = new ArrayList<>();
        // The service has never heard of this repository, so only the deliveries can tell it.
        service.restart(() -> {
            try {
                made.add(new Project(github, service));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            made.get(0).work().git("push", made.get(0).work().url(), "main", "main:refs/heads/a", "main:refs/heads/b");
        });
        made.get(0).awaitReview(State.IN_REVIEW);
        settle();
        assertThat(made.get(0).botPulls()).hasSize(1);
        List<Hooks.Attempt> log = github.hooks().log();
        List<Message> missed = log.stream()
                .filter(attempt -> attempt.status() == 0)
                .map(Hooks.Attempt::message)
                .toList();
        assertThat(missed).hasSizeGreaterThanOrEqualTo(4);
        assertThat(log)
                .filteredOn(attempt -> attempt.redelivery() && attempt.status() == 202)
                .extracting(Hooks.Attempt::message)
                .containsAll(missed);
    }

    @Test
    void duplicatesAndDisorderEndInOnePullRequestOnTheNewestCommit() throws IOException {
        github.hooks().hold();
        Project project = new Project(github, service);
        project.work().push("main");
        String newest = project.work().commitCode();
        project.work().push("main");
        List<Message> messages = new ArrayList<>(github.hooks().release());
        Collections.reverse(messages);
        for (Message message : messages) {
            assertThat(List.of(github.hooks().deliver(message), github.hooks().deliver(message)))
                    .containsOnly(202);
        }
        project.awaitReview(State.IN_REVIEW);
        settle();
        // All once more, the bot's own push among them, and under ids that the service has not seen.
        github.hooks().log().stream()
                .map(Hooks.Attempt::message)
                .filter(message -> message.json().contains(project.name() + "\""))
                .forEach(message -> github.hooks()
                        .deliver(new Message(UUID.randomUUID().toString(), message.event(), message.json())));
        settle();
        assertThat(project.runs()).extracting(Run::head).containsOnly(newest);
        assertThat(github.check(project.name(), newest, ForgeStories.ADVISORY))
                .as("the check that names an uncovered line")
                .isEqualTo("neutral");
        assertThat(project.botPulls()).hasSize(1);
        assertThat(project.work().fetch().id(project.pull().head() + "~1")).isEqualTo(newest);
    }

    @Test
    void aWebhookPastItsLimitIsRefusedAndSoIsAFourthLargeOne() throws IOException {
        try (Socket huge = beginWebhook(26 << 20, 0)) {
            assertThat(new String(huge.getInputStream().readNBytes(12), UTF_8)).endsWith(" 413");
        }
        HttpRequest.Builder large = HttpRequest.newBuilder(service.address().resolve("/hooks/github"))
                .POST(HttpRequest.BodyPublishers.ofByteArray(new byte[600 << 10]));
        assertThat(Http.send(large).statusCode()).isEqualTo(401);
        List<Socket> unfinished = new ArrayList<>();
        try {
            await().until(() -> {
                unfinished.add(beginWebhook(1 << 20, 600 << 10));
                return Http.send(large).statusCode() == 503;
            });
            assertThat(unfinished).hasSizeGreaterThanOrEqualTo(3);
        } finally {
            for (Socket socket : unfinished) {
                socket.close();
            }
        }
        await().until(() -> Http.send(large).statusCode() == 401);
    }

    private Socket beginWebhook(int announced, int sent) throws IOException {
        var socket =
                new Socket(InetAddress.getLoopbackAddress(), service.address().getPort());
        socket.getOutputStream()
                .write(("POST /hooks/github HTTP/1.0\r\nContent-Length: " + announced + "\r\n\r\n").getBytes(UTF_8));
        socket.getOutputStream().write(new byte[sent]);
        return socket;
    }

    @Test
    void aBadSignatureIsRefusedAndDoesNotUseUpTheDeliverysId() throws IOException {
        github.hooks().hold();
        Project project = new Project(github, service);
        Message real = github.hooks().release().stream()
                .filter(message -> message.json().contains(project.name() + "\""))
                .findFirst()
                .orElseThrow();
        String signature = github.hooks().signature(real);
        for (String bad : Arrays.asList(
                null,
                "sha256=",
                signature.substring(7),
                Crypto.hubSignature("other", real.json().getBytes(UTF_8)))) {
            assertThat(github.hooks().post(real, bad)).as(bad).isEqualTo(401);
        }
        assertThat(github.hooks().post(new Message(real.guid(), real.event(), real.json() + " "), signature))
                .isEqualTo(401);
        settle();
        assertThat(project.repo()).isEmpty();
        assertThat(github.hooks().deliver(real)).isEqualTo(202);
        soon().until(() -> project.repo().isPresent());
    }

    @Test
    void peopleLogInThroughTheNewApp() {
        assertThat(new Reviewer(service.address())
                        .open("/")
                        .logInThrough(github, Host.STRANGER)
                        .text())
                .contains(Host.STRANGER);
    }

    @Test
    void aPageThatNeedsGitHubDuringAnOutageSaysToComeBack() throws IOException {
        Reviewer owner = new Reviewer(service.address()).open("/").logInThrough(github, Host.OWNER);
        Project project = new Project(github, service);
        soon().until(() -> project.repo().isPresent());
        github.faults().play(Fault.BAD_GATEWAY, "repos/get-collaborator-permission-level", project.name());

        assertThat(owner.open(project.page()).status()).isEqualTo(503);
        assertThat(owner.text()).contains("not answering");
        assertThat(owner.reload().status()).isEqualTo(200);
    }

    private void settle() {
        service.settle();
        github.hooks().flush();
        soon().until(() -> service.component(Inbox.class).isEmpty());
        service.settle();
    }
}
