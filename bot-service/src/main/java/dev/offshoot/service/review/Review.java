package dev.offshoot.service.review;

import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.repo.Branch;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pull request of tests, and its review. A branch has at most one that is open. */
@Entity
public class Review {

    public enum State {
        /** The draft is being put on its branch. */
        DRAFTING,
        IN_REVIEW,
        /** The engine is building the reviewed tests again. */
        VERIFYING,
        /** The true values are being put on the branch. */
        FINISHING,
        READY,
        CLOSING,
        MERGED,
        CLOSED;

        public static final Set<State> WORKING = Set.of(DRAFTING, VERIFYING, FINISHING, CLOSING);
        public static final Set<State> OPEN = Set.of(DRAFTING, IN_REVIEW, VERIFYING, FINISHING, READY);
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @ManyToOne(optional = false)
    private Branch branch;

    @Enumerated(EnumType.STRING)
    private State state = State.DRAFTING;

    private boolean blocked;
    private boolean declined;
    private int step;
    private int attempts;
    private @Nullable Instant putOffSince;
    private long runId;
    private @Nullable String base;
    private String findings = "";
    private String sheet = "";
    private @Nullable Integer pullNumber;
    private @Nullable String botCommit;
    private @Nullable String pendingCommit;
    private @Nullable String approvedCommit;
    private @Nullable String landedCommit;
    private String title = "";
    private String description = "";
    private @Nullable Instant waitingSince;
    private String note = "";
    private Instant changedAt = Instant.EPOCH;

    @SuppressWarnings("NullAway.Init") // JPA fills the fields.
    protected Review() {}

    Review(Branch branch) {
        this.branch = branch;
    }

    public long id() {
        return id;
    }

    public Branch branch() {
        return branch;
    }

    public State state() {
        return state;
    }

    /** Whether the work of this state failed, and waits for a person to try again. */
    public boolean blocked() {
        return blocked;
    }

    /** Whether a person closed it, and not the bot. */
    public boolean declined() {
        return declined;
    }

    void decline() {
        declined = true;
    }

    /** Grows with every change. A form or a job that saw another step is stale. */
    public int step() {
        return step;
    }

    public long runId() {
        return runId;
    }

    /** The commit that the tests' change is measured from; empty when all code counts as new. */
    public Optional<String> base() {
        return Optional.ofNullable(base);
    }

    public Findings findings() {
        return StoredJson.read(findings, Findings.class);
    }

    public Sheet sheet() {
        return StoredJson.read(sheet, Sheet.class);
    }

    public Optional<Integer> pullNumber() {
        return Optional.ofNullable(pullNumber);
    }

    public String botBranch() {
        return Proposal.BRANCH_PREFIX + "tests-" + id + (landed() ? "-corrected" : "");
    }

    /** The last commit of tests that the bot put on its branch. */
    public Optional<String> botCommit() {
        return Optional.ofNullable(botCommit);
    }

    /** The commit that the review ended in: the only one for which the gate passes. */
    public Optional<String> approvedCommit() {
        return Optional.ofNullable(approvedCommit == null && state == State.READY ? botCommit : approvedCommit);
    }

    /** Whether its draft was merged, so that it ends in a second pull request that corrects the tests. */
    public boolean landed() {
        return landedCommit != null;
    }

    /** Of its pull request, as plain text. */
    public String title() {
        return title.isEmpty() ? "New tests" : title;
    }

    /** Of its pull request, as paragraphs of plain text. */
    public String description() {
        return description;
    }

    /** A commit of tests whose push was begun, and may have arrived. */
    Optional<String> pendingCommit() {
        return Optional.ofNullable(pendingCommit);
    }

    Optional<String> landedCommit() {
        return Optional.ofNullable(landedCommit);
    }

    /** When it first asked for a review, or last got a round. A push does not move this. */
    Optional<Instant> waitingSince() {
        return Optional.ofNullable(waitingSince);
    }

    /** Why it is blocked or closed, or what verification left out. */
    public String note() {
        return note;
    }

    public Instant changedAt() {
        return changedAt;
    }

    void propose(long run, @Nullable String from, Findings found) {
        runId = run;
        base = from;
        findings = StoredJson.write(found);
    }

    void record(Sheet next) {
        sheet = StoredJson.write(next);
    }

    void pushing(String commit) {
        pendingCommit = commit;
    }

    void pushed(String commit) {
        if (!commit.equals(botCommit)) {
            approvedCommit = null;
        }
        botCommit = commit;
        pendingCommit = null;
    }

    void approved(String commit) {
        approvedCommit = commit;
    }

    void describe(String newTitle, String newDescription) {
        title = newTitle;
        description = newDescription;
    }

    void land(String draft, Branch aside) {
        landedCommit = draft;
        branch = aside;
        botCommit = null;
        pendingCommit = null;
        approvedCommit = null;
    }

    void attended(Instant now) {
        waitingSince = now;
    }

    void note(String text) {
        note = text;
    }

    void opened(int number) {
        pullNumber = number;
    }

    void enter(State next, String why, Instant now) {
        // While it was ready, it waited for no reviewer.
        if (state == State.READY || (next == State.IN_REVIEW && waitingSince == null)) {
            waitingSince = now;
        }
        state = next;
        note = why;
        blocked = false;
        changedAt = now;
        attempts = 0;
        putOffSince = null;
        step++;
    }

    void block(String why) {
        blocked = true;
        note = why;
    }

    /** Leaves the time as it is, so that the repeated work makes the same commit. */
    void unblock() {
        blocked = false;
        note = "";
        attempts = 0;
        putOffSince = null;
    }

    /** How often the work of this state was begun and never heard of again. */
    int attempts() {
        return attempts;
    }

    void attempt() {
        attempts++;
    }

    /** Waiting for a forge, or for room, is no attempt. */
    void putOff(Instant now) {
        attempts = Math.max(0, attempts - 1);
        putOffSince = putOffSince == null ? now : putOffSince;
    }

    boolean isPutOffSince(Instant time) {
        return putOffSince != null && putOffSince.isBefore(time);
    }
}
