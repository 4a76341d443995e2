package dev.offshoot.service.review;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tests whose pull request was merged before their review had ended. */
record LandedTests(Branches branches, Reviews reviews) {

    /** After a squash, the commits that landed may be on no branch. */
    static void fetch(Review review, Mirror mirror) throws IOException {
        if (review.landed() && !mirror.has(review.landedCommit().orElseThrow())) {
            mirror.fetchPull(review.pullNumber().orElseThrow());
        }
    }

    /** The branch where landed tests are now: the one they were merged into may have merged in its turn. */
    String follow(Review review, Mirror mirror) throws IOException {
        Branch branch = review.branch();
        Forge forge = branches.forgeOf(branch);
        String home = forge.facts(branch.repo().onForge()).defaultBranch();
        String target = branch.target();
        Optional<Integer> number = branches.known(branch.repo(), target).flatMap(Branch::pullNumber);
        if (!target.equals(home) && number.isPresent()) {
            Pull theirs = forge.pull(branch.repo().onForge(), number.get());
            target = theirs.state() == Pull.State.MERGED ? theirs.target() : target;
        }
        String found = mirror.tip(target).isPresent() ? target : home;
        reviews.remember(review, current -> current.branch().setAside(found));
        return found;
    }

    /** Null if there is nothing to correct. */
    static @Nullable String correction(
            Review review, BotBranch branch, Mirror mirror, String target, String tests, PullText text)
            throws IOException {
        String tip = mirror.tip(target).orElseThrow(() -> new IOException("The branch " + target + " is gone."));
        String made = branch.correction(tip, review.landedCommit().orElseThrow(), tests, text.commitMessage())
                .orElseThrow(
                        () -> new IOException(
                                "The merged tests have since been changed on " + target
                                        + ", and that is never overwritten. Undo the change and try again, or correct them by hand and close this."));
        return mirror.changedPaths(tip, made).isEmpty() ? null : made;
    }
}
