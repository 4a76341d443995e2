package dev.offshoot.service.review;

import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Reviewed;
import dev.offshoot.model.Variant;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.budget.Meter;
import dev.offshoot.service.budget.SpendingStore;
import dev.offshoot.service.engine.Engine;
import dev.offshoot.service.engine.EngineException;
import dev.offshoot.service.engine.Patches;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Leases;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.OwnPulls.Standing;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The bot's part of a review. Each step reads the review, acts, and then records it, so any step can be repeated. */
@Component
class ReviewSteps {
    private static final String OFF_REASON = "Awaiting review: some expected values are wrong on purpose";

    private final ReviewStore store;
    private final Reviews reviews;
    private final Branches branches;
    private final OwnPulls pulls;
    private final Engine engine;
    private final Budgets budgets;
    private final SpendingStore spendings;
    private final Leases leases;
    private final Clock clock;

    ReviewSteps(
            ReviewStore store,
            Reviews reviews,
            Branches branches,
            OwnPulls pulls,
            Engine engine,
            Budgets budgets,
            SpendingStore spendings,
            Leases leases,
            Clock clock) {
        this.store = store;
        this.reviews = reviews;
        this.branches = branches;
        this.pulls = pulls;
        this.engine = engine;
        this.budgets = budgets;
        this.spendings = spendings;
        this.leases = leases;
        this.clock = clock;
    }

    void take(Review review) throws IOException, EngineException {
        switch (review.state()) {
            case DRAFTING -> draft(review);
            case VERIFYING -> verify(review);
            case FINISHING -> finish(review);
            default -> close(review);
        }
    }

    private boolean isStillWanted(Review review) {
        leases.requireHeld();
        return store.existsByIdAndStep(review.id(), review.step());
    }

    private void draft(Review review) throws IOException {
        if (pulls.standing(review) == Standing.ENDED) {
            return;
        }
        Sheet sheet = review.sheet();
        Report report = Reviewed.of(review.findings().report(), sheet.answers()).report();
        Map<String, Variant> variants = new HashMap<>();
        report.tests()
                .forEach(test ->
                        variants.put(test.id(), new Variant(Sheet.values(test, sheet.onBranch()), OFF_REASON)));
        PullText text = PullText.draft(report);
        boolean reviewed = sheet.phase() == Sheet.Phase.PASSED;
        if (!review.landed()) {
            if (!reviewed) {
                String commit;
                try (Mirror mirror = branches.fetch(review.branch())) {
                    BotBranch branch = botBranch(review, mirror);
                    commit = publish(review, branch, commit(branch, mirror, text, variants));
                }
                pulls.reportGate(review.branch().repo(), pulls.page(review), commit, false);
            }
            pulls.propose(review, describe(review, text, review.branch().target()));
        }
        enter(review, reviewed ? State.VERIFYING : State.IN_REVIEW, "");
    }

    private void verify(Review review) throws IOException, EngineException {
        Report report = review.findings().report();
        Sheet sheet = review.sheet();
        List<NewTest> kept = Reviewed.of(report, sheet.answers()).report().tests();
        if (kept.isEmpty()) {
            enter(review, review.landed() ? State.FINISHING : State.CLOSING, "Every test was dropped.");
            return;
        }
        Set<String> verified;
        Repo repo = review.branch().repo();
        // It counts, but is never held back: someone has done their part and waits.
        try (Mirror mirror = branches.fetch(review.branch());
                var meter = new Meter(spendings, repo, 0, clock)) {
            if (isOvertaken(review, kept, mirror)) {
                block(
                        review,
                        "The code that these tests are for has changed since, and no run has looked at that yet. This goes on by itself when one has; if the last was cancelled or failed, run it again.");
                return;
            }
            LandedTests.fetch(review, mirror);
            verified = engine.finalizeReview(
                    new Engine.Call(
                            review.branch(),
                            mirror,
                            report.head(),
                            "review-" + review.id(),
                            budgets.of(repo),
                            meter,
                            () -> isStillWanted(review),
                            progress -> {}),
                    report,
                    sheet.answers());
        }
        List<NewTest> failed =
                kept.stream().filter(test -> !verified.contains(test.id())).toList();
        if (failed.size() == kept.size()) {
            block(review, "None of the tests passed when it was built and run again.");
            return;
        }
        String note = failed.isEmpty()
                ? ""
                : failed.stream()
                        .map(NewTest::name)
                        .collect(Collectors.joining(", ", "Left out, because they did not hold when run again: ", "."));
        reviews.complete(review, current -> {
            current.record(sheet.without(failed.stream().map(NewTest::id).toList()));
            current.enter(State.FINISHING, note, clock.instant());
        });
    }

    /** As when the run of a later push is held back. */
    private static boolean isOvertaken(Review review, List<NewTest> tests, Mirror mirror) throws IOException {
        Findings findings = review.findings();
        Optional<String> tip = review.branch().isSetAside()
                ? Optional.empty()
                : mirror.tip(review.branch().name());
        if (tip.isEmpty()
                || tip.equals(review.branch().processed())
                || !mirror.has(findings.report().head())) {
            return false;
        }
        Set<String> changed = mirror.changedPaths(findings.report().head(), tip.get());
        return tests.stream()
                .flatMap(test -> findings.linesOf(test).keySet().stream())
                .anyMatch(changed::contains);
    }

    private void finish(Review review) throws IOException {
        Standing standing = pulls.standing(review);
        if (standing == Standing.ENDED) {
            return;
        }
        Reviewed reviewed =
                Reviewed.of(review.findings().report(), review.sheet().answers());
        PullText text = PullText.reviewed(reviewed.report(), reviewed.variants().keySet());
        String target = review.branch().target();
        String commit;
        try (Mirror mirror = branches.fetch(review.branch())) {
            LandedTests.fetch(review, mirror);
            BotBranch branch = botBranch(review, mirror);
            String tests = commit(branch, mirror, text, reviewed.variants());
            if (review.landed()) {
                text = text.asCorrection();
                target = new LandedTests(branches, reviews).follow(review, mirror);
                tests = LandedTests.correction(review, branch, mirror, target, tests, text);
                if (tests == null) {
                    enter(review, State.MERGED, "The merged tests are already as the review left them.");
                    return;
                }
            }
            commit = publish(review, branch, tests);
        }
        reviews.remember(review, current -> current.approved(commit));
        Proposal proposal = describe(review, text, target)
                .endingIn("Reviewed by " + Inert.code(String.join(", ", reviews.reviewersOf(review))) + ".");
        int number = standing == Standing.OPEN ? review.pullNumber().orElseThrow() : pulls.propose(review, proposal);
        pulls.reportGate(review.branch().repo(), pulls.page(review), commit, true);
        branches.forgeOf(review.branch()).approve(review.branch().repo().onForge(), number, proposal, commit);
        enter(review, State.READY, review.note());
    }

    private void close(Review review) throws IOException {
        if (review.pullNumber().isPresent()) {
            Forge forge = branches.forgeOf(review.branch());
            Pull pull = forge.pull(
                    review.branch().repo().onForge(), review.pullNumber().get());
            if (pull.state() == Pull.State.OPEN && !review.declined() && forge.hasPeoplesPulls() && isEdited(review)) {
                pulls.say(
                        review,
                        "left",
                        Inert.sentence(review.note())
                                + " This stays open because someone has committed to it, but its review has ended and its check will not pass.");
            } else if (pull.state() == Pull.State.OPEN) {
                pulls.say(review, "closed", Inert.sentence(review.note()) + " " + PullText.UNDO);
                forge.close(review.branch().repo().onForge(), pull.number());
            }
        }
        enter(review, State.CLOSED, review.note());
    }

    private boolean isEdited(Review review) throws IOException {
        try (Mirror mirror = branches.fetch(review.branch())) {
            Optional<String> tip = mirror.tip(review.botBranch());
            return tip.isPresent() && !tip.equals(review.botCommit()) && !tip.equals(review.pendingCommit());
        }
    }

    private BotBranch botBranch(Review review, Mirror mirror) throws IOException {
        return new BotBranch(mirror, branches.forgeOf(review.branch()), reviews, review);
    }

    private static String commit(BotBranch branch, Mirror mirror, PullText text, Map<String, Variant> variants)
            throws IOException {
        Report report = text.report();
        return branch.commit(report.head(), Patches.of(mirror, report, variants).files(), text.commitMessage());
    }

    /** Puts tests on the bot's branch, and returns the commit that brought them. */
    private String publish(Review review, BotBranch branch, String tests) throws IOException {
        Optional<String> published = branch.receive(tests);
        if (published.isPresent()) {
            return published.get();
        }
        String why = "Someone's commit on " + review.botBranch()
                + " conflicts with the bot's next one, and is never overwritten. Revert it, then try again";
        pulls.say(review, "in-the-way", why + " on [the review's page](" + pulls.page(review) + ").");
        throw new IOException(why + ".");
    }

    private Proposal describe(Review review, PullText text, String target) {
        reviews.remember(review, current -> current.describe(text.title(), text.description()));
        return text.proposal(review.botBranch(), target, pulls.page(review));
    }

    void block(Review review, String why) {
        reviews.complete(review, current -> current.block(why));
    }

    private void enter(Review review, State state, String note) {
        reviews.complete(review, current -> current.enter(state, note, clock.instant()));
    }
}
