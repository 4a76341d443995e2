package dev.offshoot.service.hook;

import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.OwnPulls;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Reviews;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.stereotype.Service;

/** What writers tell the bot in a comment, or with a check's button. */
@Service
class Commands {
    static final String RUN_AGAIN = "/offshoot run again";

    /** On a line of its own, so that quoting or mentioning a command is none. */
    private static final Pattern COMMAND = Pattern.compile("(?im)^/offshoot(?:[ \\t]+(.*?))?[ \\t.!]*$");

    private final Branches branches;
    private final Forges forges;
    private final Runs runs;
    private final Reviews reviews;
    private final OwnPulls own;
    private final PullEvents pulls;
    private final PublicUrl url;

    Commands(
            Branches branches,
            Forges forges,
            Runs runs,
            Reviews reviews,
            OwnPulls own,
            PullEvents pulls,
            PublicUrl url) {
        this.branches = branches;
        this.forges = forges;
        this.runs = runs;
        this.reviews = reviews;
        this.own = own;
        this.pulls = pulls;
        this.url = url;
    }

    /** The words after the bot's name, in lower case. */
    static Optional<String> in(String comment) {
        return COMMAND.matcher(comment.replaceAll("(?s)```.*?```", ""))
                .results()
                .findFirst()
                .map(found -> Objects.requireNonNullElse(found.group(1), "")
                        .replaceAll("\\s+", " ")
                        .toLowerCase(Locale.ROOT));
    }

    void obey(Repo repo, ForgeEvent.Commented comment) throws IOException {
        Forge forge = forges.named(repo.forge());
        String command = in(comment.text()).orElse(null);
        if (command == null || !forge.access(repo.onForge(), comment.login()).allows(Access.WRITE)) {
            return;
        }
        Pull pull = forge.pull(repo.onForge(), comment.number());
        String reply = switch (command) {
            case "run again", "run" -> runAgain(repo, pull);
            case "stop" -> stop(repo, pull, comment.login());
            default ->
                "`" + RUN_AGAIN
                        + "` looks for tests anew, and `/offshoot stop` ends that and closes the bot's pull request.";
        };
        if (!reply.isEmpty()) {
            forge.sayOnce(repo.onForge(), pull.number(), "reply-" + comment.key(), reply);
        }
    }

    void recheck(Repo repo, String commit) throws IOException {
        Forge forge = forges.named(repo.forge());
        for (Pull pull : forge.openPulls(repo.onForge())) {
            if (pull.head().equals(commit)) {
                pulls.changed(repo, pull);
                if (!pull.isTheBots()) {
                    runAgain(repo, pull);
                }
            }
        }
        branches.known(repo, forge.facts(repo.onForge()).defaultBranch())
                .filter(branch -> branch.standsAt(commit))
                .ifPresent(runs::repeatLast);
    }

    /** Returns what to reply, if anything: a run on a person's pull request shows in its check. */
    private String runAgain(Repo repo, Pull pull) throws IOException {
        if (pull.isTheBots()) {
            Optional<Review> review = own.reviewOf(repo, pull.number())
                    .filter(found -> !found.branch().isSetAside());
            review.ifPresent(
                    found -> runs.askedFor(found.branch(), null, found.base().orElse(Runs.BEGINNING)));
            return review.isPresent()
                    ? "[Running again](" + url.of(repo.page()) + ")."
                            + (pull.state() == Pull.State.OPEN ? "" : " What it finds comes in a new pull request.")
                    : "The branch that these tests were for is gone. The next push starts a run.";
        }
        Optional<Branch> branch = pull.state() == Pull.State.OPEN ? pulls.branchOf(repo, pull) : Optional.empty();
        branch.ifPresent(found -> runs.askedFor(found, pull.head(), null));
        return branch.isPresent()
                ? ""
                : "Offshoot runs on the first open pull request from a branch, unless that is the default branch.";
    }

    private String stop(Repo repo, Pull pull, String login) throws IOException {
        Optional<Branch> branch = pull.isTheBots()
                ? own.reviewOf(repo, pull.number())
                        .filter(review -> Review.State.OPEN.contains(review.state()))
                        .map(Review::branch)
                : pull.state() == Pull.State.OPEN ? pulls.branchOf(repo, pull) : Optional.empty();
        branch.ifPresent(found -> {
            runs.stop(found, !pull.isTheBots(), "Stopped by " + login + ".");
            reviews.decline(found.id(), "Stopped by " + login + ".");
        });
        if (branch.isEmpty()) {
            return "Nothing runs here.";
        }
        // The bot's own pull request gets its comment when it is closed.
        return pull.isTheBots() ? "" : "Stopped. To start again, comment `" + RUN_AGAIN + "`.";
    }
}
