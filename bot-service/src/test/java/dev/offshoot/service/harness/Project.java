package dev.offshoot.service.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.harness.Host.PullView;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.awaitility.core.ConditionFactory;
import org.springframework.jdbc.core.JdbcTemplate;

/** A project, mostly the sample, in a new repository on a host, and what the service has made of it. */
public final class Project {

    private final Host host;
    private final TestService service;
    private Clone work;

    public Project(Host host, TestService service) throws IOException {
        this(host, service, service.sample());
    }

    public Project(Host host, TestService service, Clone work) {
        this.host = host;
        this.service = service;
        this.work = work;
        moveTo(host.create(work.name().replace("sample", "Shop")));
    }

    /** Hooks come when they come, so a story waits for all that it expects. */
    public static ConditionFactory soon() {
        return await().atMost(TestService.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval((count, last) -> Duration.ofMillis(Math.min(100L * count, 500)))
                .pollInSameThread();
    }

    public String name() {
        return work.name();
    }

    public Clone work() {
        return work;
    }

    public String page() {
        return "/repos/" + host.id() + "/" + name();
    }

    public void rename(String name) {
        moveTo(host.rename(name(), name));
    }

    private void moveTo(String repository) {
        work = new Clone(repository, work.folder(), host.gitUrl(repository));
    }

    public Optional<Repo> repo() {
        return service.component(RepoStore.class).findByForgeAndName(host.id(), name());
    }

    /** The newest first. */
    public List<Run> runs() {
        return repo().map(repo -> service.component(RunStore.class).findTop30ByBranchRepoIdOrderByIdDesc(repo.id()))
                .orElse(List.of());
    }

    /** The newest first. */
    public List<Review> reviews() {
        return repo().map(repo -> service.component(ReviewStore.class).findTop30ByBranchRepoIdOrderByIdDesc(repo.id()))
                .orElse(List.of());
    }

    /** Pushes a branch, and waits for its run and all that follows from it. */
    public Run push(String branch) {
        work.push(branch);
        return awaitRun(work.id(branch));
    }

    /** Pushes the main branch to a run that finds nothing. */
    public void pushCovered() throws IOException {
        service.tellEngine("nothing", "");
        push("main");
        service.withdraw("nothing");
    }

    /** Opens a person's pull request from a new branch "feature", and returns its number. */
    public int proposeFeature() throws IOException {
        work.git("checkout", "-b", "feature", "main");
        work.commitCode();
        work.push("feature");
        return host.openPull(name(), "feature", "main");
    }

    public Run awaitRun(String head) {
        soon().alias("a run of " + head).until(() -> runOf(head).isPresent());
        service.settle();
        return runOf(head).orElseThrow();
    }

    public Optional<Run> runOf(String head) {
        return runs().stream().filter(run -> run.head().equals(head)).findFirst();
    }

    /** Waits until the newest review is in a state. */
    public Review awaitReview(Review.State state) {
        soon().failFast("The review is blocked", () -> reviews().stream().anyMatch(Review::blocked))
                .until(() -> reviews().stream().limit(1).map(Review::state).toList(), List.of(state)::equals);
        return reviews().get(0);
    }

    /** Opens the newest review as the operator. */
    public Reviewer reviewer() {
        return service.reviewer().open("/reviews/" + reviews().get(0).id());
    }

    /** The newest review's pull request. */
    public PullView pull() {
        int number = reviews().get(0).pullNumber().orElseThrow();
        return botPulls().stream()
                .filter(pull -> pull.number() == number)
                .findFirst()
                .orElseThrow();
    }

    public List<PullView> botPulls() {
        return host.pulls(name()).stream()
                .filter(pull -> pull.branch().startsWith("offshoot/"))
                .toList();
    }

    /** A forge may refuse for a moment, while it works out whether a new commit can merge. */
    public void merge(Reviewer reviewer) {
        soon().untilAsserted(() -> {
            if (reviewer.reload().text().contains("Merge pull request")) {
                reviewer.press("Merge pull request");
            }
            assertThat(reviewer.text()).contains("Merged into main");
        });
        service.settle();
    }

    public void awaitCheck(String commit, String check, String... words) {
        soon().alias(check + " on " + commit).until(() -> host.check(name(), commit, check), List.of(words)::contains);
    }

    /** Does something that should have no effect, and waits until the service has dealt with the hook of this type. */
    public void heard(String type, Runnable act) {
        JdbcTemplate database = service.component(JdbcTemplate.class);
        Long before = database.queryForObject("select coalesce(max(id), 0) from delivery", Long.class);
        act.run();
        String handled = "select id from delivery where id > ? and type like ? "
                + "and not exists (select id from delivery where body is not null)";
        soon().alias("a hook for a " + type)
                .until(() -> !database.queryForList(handled, Long.class, before, "%" + type + "%")
                        .isEmpty());
        service.settle();
    }
}
