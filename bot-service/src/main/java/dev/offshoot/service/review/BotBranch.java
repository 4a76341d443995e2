package dev.offshoot.service.review;

import dev.offshoot.service.git.Mirror;
import java.io.IOException;
import java.util.Optional;

/** The branch of a pull request. The bot replaces its own commit there, and builds on anyone else's. */
record BotBranch(Mirror mirror, Review review) {

    /** Returns the commit that brings these tests to the branch; empty if a person's commit is in the way. */
    Optional<String> receive(String tests) throws IOException {
        String tip = mirror.tip(review.botBranch()).orElse(null);
        if (tip != null && mirror.contains(tip, tests)) {
            return Optional.of(mirror.firstParentThatBrought(tip, tests));
        }
        String previous = review.botCommit().orElse(null);
        Optional<String> next;
        if (tip == null || tip.equals(previous)) {
            next = Optional.of(tests);
        } else if (previous == null) {
            next = Optional.empty();
        } else {
            next = mirror.update(tip, previous, tests, "Update the generated tests\n", review.changedAt());
        }
        if (next.isPresent()) {
            mirror.push(review.botBranch(), tip, next.get());
        }
        return next;
    }
}
