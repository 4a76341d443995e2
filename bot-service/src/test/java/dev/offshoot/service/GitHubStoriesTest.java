package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.Project;
import dev.offshoot.service.harness.github.GitHubHost;
import dev.offshoot.service.harness.github.SharedGitHub;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The stories on the stand-in for GitHub, and those that only GitHub has. */
@ExtendWith(SharedGitHub.class)
class GitHubStoriesTest extends PeopleStories {
    private GitHubHost github;

    @BeforeAll
    void connect(SharedGitHub.Connected connected) {
        github = connected.github();
        host = github;
        service = connected.service();
    }

    @AfterEach
    void theContractWasKeptAndEachTokenReachedOneRepository() {
        github.assertContractKept();
        assertThat(github.reachOfWritingTokens()).isSubsetOf(1);
    }

    @Test
    void aPlanWithoutDraftsStillGetsAPullRequestThatTheGateHoldsBack() {
        github.refuseDrafts(project.name());
        project.push("main");
        project.awaitReview(State.IN_REVIEW);
        assertThat(project.pull().draft()).isFalse();
        project.awaitCheck(project.pull().head(), GATE, "waiting");
    }

    @Test
    void nothingRunsUnaskedInARepositoryThatIsAFork() throws IOException {
        github.markAsFork(project.name());
        project.work().commit(".offshoot.yml", text -> "");
        project.heard("push", () -> project.work().push("main"));
        project.work().git("checkout", "-b", "feature");
        String head = project.work().commitCode();
        project.work().push("feature");
        int pull = host.openPull(project.name(), "feature", "main");
        project.awaitCheck(head, ADVISORY, "neutral");
        assertThat(project.runs()).isEmpty();

        host.comment(project.name(), pull, Host.OWNER, "/offshoot run again");
        project.awaitReview(State.IN_REVIEW);
    }

    @Test
    void aRulesetCountsAsRequiringTheGateEvenOnItsSecondPage() throws IOException {
        project.work().push("main:refs/heads/release/1");
        Forge forge = service.component(Forges.class).named("github");
        RepoId repo = github.repoId(project.name());
        assertThat(forge.requiresGate(repo, "release/1")).contains(false);
        github.requireByRuleset(project.name(), "release/1", List.of("build", "lint", GATE));
        assertThat(forge.requiresGate(repo, "release/1")).contains(true);
    }

    @Test
    void aTransferIsFollowedAndSoIsTheAppsRemoval() throws IOException {
        Forge forge = service.component(Forges.class).named("github");
        RepoId before = github.repoId(project.name());
        assertThat(forge.access(before, Host.OWNER)).isEqualTo(Access.ADMIN);
        Project.soon().until(() -> project.repo().isPresent());
        long id = project.repo().orElseThrow().id();
        Callable<Repo> repo =
                () -> service.component(RepoStore.class).findById(id).orElseThrow();

        String moved = github.transfer(project.name(), "Company");
        github.grant(moved, Host.OWNER, "write");
        Project.soon().until(repo, now -> now.name().equals(moved));
        assertThat(forge.access(before, Host.OWNER)).as("asked by the old name").isEqualTo(Access.WRITE);

        github.uninstall(moved);
        Project.soon().until(repo, Repo::removed);
        assertThat(forge.access(github.repoId(moved), Host.OWNER)).isEqualTo(Access.NONE);
    }

    @Test
    void theMergeQueueIsLetThroughAndACheckCanBeRunAgain() throws IOException {
        service.tellEngine("nothing", "");
        project.push("main");
        project.work().git("checkout", "-b", "feature");
        String head = project.work().commitCode();
        project.work().push("feature");
        int pull = host.openPull(project.name(), "feature", "main");
        project.awaitRun(head);

        project.awaitCheck(github.enqueue(project.name(), pull), GATE, "passed");
        service.settle();
        assertThat(project.runs()).hasSize(2);
        github.rerun(project.name(), head);
        Project.soon().until(() -> project.runs().size() == 3);
    }
}
