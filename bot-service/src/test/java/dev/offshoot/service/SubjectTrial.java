package dev.offshoot.service;

import static dev.offshoot.service.ForgeStories.ADVISORY;
import static dev.offshoot.service.ForgeStories.GATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.Host.PullView;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.Project;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.harness.gitea.GiteaHost;
import dev.offshoot.service.harness.github.GitHubHost;
import dev.offshoot.service.review.Review.State;
import dev.offshoot.service.run.Run;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A real project's last commit, with the real engine, from a push to a merged pull request. It takes minutes, so it runs
 * only by name; docs/forges.md has the command.
 */
class SubjectTrial {
    @TempDir
    private Path folder;

    @Test
    void onGitea() throws IOException {
        try (Host gitea = new GiteaHost()) {
            pushReviewAndMerge(gitea);
        }
    }

    @Test
    void onGitHub() throws IOException {
        try (GitHubHost github = new GitHubHost()) {
            pushReviewAndMerge(github);
            github.assertContractKept();
        }
    }

    private void pushReviewAndMerge(Host host) throws IOException {
        String subject = Objects.requireNonNull(System.getProperty("subject"), "Name a git repository in -Dsubject");
        Programs.run(folder, List.of("git", "clone", subject, "."));
        Clone work = new Clone("subject", folder, "");
        work.git("checkout", "-B", "main");
        URI address = TestService.freeAddress();
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(host.connect(address));
        try (TestService service = TestService.withTheRealEngine(address.getPort(), environment)) {
            Project project = new Project(host, service, work);

            Run run = project.push("main");
            assertThat(run.status())
                    .as("%s %s %s", run.message(), run.stages(), run.result().notes())
                    .isEqualTo(Run.Status.PROPOSED);
            long review = project.awaitReview(State.IN_REVIEW).id();
            PullView draft = project.pull();
            assertThat(draft.draft()).isTrue();
            project.awaitCheck(draft.head(), GATE, "waiting");
            project.awaitCheck(run.head(), ADVISORY, "neutral", "passed");
            host.require(project.name(), "main", GATE);

            Reviewer owner = new Reviewer(address)
                    .open("/reviews/" + review)
                    .logInThrough(host, Host.OWNER)
                    .open("/reviews/" + review)
                    .reviewByElimination();
            assertThat(project.awaitReview(State.READY).note()).isEmpty();
            Project.soon().until(() -> !project.pull().head().equals(draft.head()));
            project.awaitCheck(project.pull().head(), GATE, "passed");
            project.merge(owner);

            String merged = project.work().fetch().git("diff", run.head(), "origin/main");
            assertThat(merged).contains("assert").doesNotContain("Awaiting review");
            assertThat(project.botPulls()).extracting(PullView::state).containsExactly("merged");
            System.out.println(String.join("\n\n", host.id() + ": " + draft.title(), draft.body(), merged));
        }
    }
}
