package dev.offshoot.service.run;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import dev.offshoot.model.SuspectedBug;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.StoredJson;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass of the engine over a branch, for all the pushes that were waiting when it began. */
@Entity
public class Run {

    public enum Status {
        QUEUED,
        RUNNING,
        PROPOSED,
        NOTHING_TO_ADD,
        FAILED,
        CANCELLED;

        public static final Set<Status> UNFINISHED = Set.of(QUEUED, RUNNING);
    }

    /** The part of a report that gives no value away. */
    public record Result(
            List<GoalResult> goals,
            List<String> notes,
            int mutants,
            int deadMutants,
            List<SuspectedBug> suspectedBugs) {}

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @ManyToOne(optional = false)
    private Branch branch;

    @Enumerated(EnumType.STRING)
    private Status status = Status.QUEUED;

    private int attempts;
    private boolean asked;
    private @Nullable String askedSince;
    private @Nullable Instant readyAt;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private boolean admitted;

    private @Nullable String heldFor;
    private @Nullable Instant heldUntil;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private boolean reported = true;

    private String head = "";
    private @Nullable String base;
    private String subject = "";
    private String stages = "";
    private String message = "";
    private @Nullable String result;
    private @Nullable Long reviewId;
    private Instant queuedAt = Instant.EPOCH;
    private @Nullable Instant startedAt;
    private @Nullable Instant finishedAt;

    @SuppressWarnings("NullAway.Init") // JPA fills the fields.
    protected Run() {}

    Run(Branch branch, Instant now) {
        this.branch = branch;
        queuedAt = now;
    }

    public long id() {
        return id;
    }

    public Branch branch() {
        return branch;
    }

    public Status status() {
        return status;
    }

    int attempts() {
        return attempts;
    }

    /** Empty when the push deleted the branch. */
    public String head() {
        return head;
    }

    public Optional<String> base() {
        return Optional.ofNullable(base);
    }

    public String subject() {
        return subject;
    }

    public List<String> stages() {
        return stages.lines().toList();
    }

    /** What came of it, in a sentence. */
    public String message() {
        return message;
    }

    public Result result() {
        return result == null
                ? new Result(List.of(), List.of(), 0, 0, List.of())
                : StoredJson.read(result, Result.class);
    }

    public Optional<Long> reviewId() {
        return Optional.ofNullable(reviewId);
    }

    public Instant queuedAt() {
        return queuedAt;
    }

    public Optional<Duration> duration() {
        return startedAt == null || finishedAt == null
                ? Optional.empty()
                : Optional.of(Duration.between(startedAt, finishedAt));
    }

    /** Why a budget keeps it in the queue, if one does. */
    public Optional<Hold> hold() {
        return status == Status.QUEUED && heldFor != null
                ? Optional.of(new Hold(heldFor, heldUntil))
                : Optional.empty();
    }

    /** A branch that is set aside is no branch in git. */
    public boolean isRepeatable() {
        return !Status.UNFINISHED.contains(status)
                && !head.isEmpty()
                && !branch.isSetAside()
                && !branch.repo().removed();
    }

    /** Whether a person asked for it, so that the engine runs even where the open pull request would do. */
    boolean asked() {
        return asked;
    }

    /** Takes where its changes are to start, or null to leave that open. A run under way may yet move the branch on. */
    void ask(@Nullable String since) {
        asked = true;
        askedSince = since;
    }

    /** When it was last held back or let go, or else queued. */
    Instant readyAt() {
        return Objects.requireNonNullElse(readyAt, queuedAt);
    }

    void aimAt(String commit) {
        head = commit;
    }

    /** A new commit may have changed the budgets, so any hold is looked at afresh. */
    void release(Instant now) {
        readyAt = now;
        heldFor = null;
    }

    void admit() {
        admitted = true;
    }

    /** Waiting for a budget is no attempt. */
    void holdBack(Hold hold) {
        if (status == Status.RUNNING) {
            status = Status.QUEUED;
            readyAt = startedAt;
            startedAt = null;
            stages = "";
            attempts--;
        }
        heldFor = hold.reason();
        heldUntil = hold.until();
    }

    void start(Instant now) {
        status = Status.RUNNING;
        startedAt = now;
        attempts++;
        admitted = false;
        readyAt = heldFor == null ? readyAt : now;
        heldFor = null;
        if (askedSince != null) {
            branch.processed(askedSince);
        }
        reach(List.of());
    }

    void cover(@Nullable String from, String to, String commitSubject) {
        base = from;
        head = to;
        subject = commitSubject
                .substring(0, Math.min(commitSubject.length(), 200))
                .replace('\0', ' ');
    }

    void reach(List<String> engineStages) {
        stages = "Fetching the repository\n" + String.join("\n", engineStages);
    }

    boolean hasResult() {
        return result != null;
    }

    void found(Report report) {
        result = StoredJson.write(new Result(
                report.goals(),
                report.notes(),
                report.mutants().size(),
                report.deadMutants().size(),
                report.suspectedBugs()));
    }

    void belongTo(Review review) {
        reviewId = review.id();
    }

    void finish(Status outcome, String sentence, Instant now) {
        status = outcome;
        message = sentence;
        finishedAt = now;
        reported = false;
    }

    /** Ends it with no word to the forge, since an earlier run has dealt with the commit. */
    void supersede(String commit, String commitSubject, Instant now) {
        cover(null, commit, commitSubject);
        finish(Status.NOTHING_TO_ADD, "This commit has had its run already.", now);
        reported = true;
    }

    /** Waiting for a forge is no attempt. */
    void putOff(String why) {
        stages = "Waiting. " + why;
        admitted = false;
        attempts--;
    }

    void reported() {
        reported = true;
    }

    /** The attempt counts, and its cause is named if it was the last. */
    void cutShort(String why) {
        if (status == Status.RUNNING) {
            message = why;
            admitted = false;
        }
    }

    boolean endedBefore(Instant time) {
        return finishedAt != null && finishedAt.isBefore(time);
    }
}
