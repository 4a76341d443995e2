package dev.offshoot.service.review;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Repo;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.PersonIdent;
import org.jspecify.annotations.Nullable;

/** The branch of a pull request. The bot replaces its own commit there, and builds on anyone else's. */
final class BotBranch {

    private final Mirror mirror;
    private final Forge forge;
    private final Reviews reviews;
    private final Review review;
    private final Repo repo;
    private final PersonIdent bot;

    BotBranch(Mirror mirror, Forge forge, Reviews reviews, Review review) throws IOException {
        this.mirror = mirror;
        this.forge = forge;
        this.reviews = reviews;
        this.review = review;
        repo = review.branch().repo();
        Forge.Author author = forge.bot();
        bot = new PersonIdent(author.name(), author.email(), review.changedAt(), ZoneOffset.UTC);
    }

    /** An unsigned commit of tests, which only the mirror has. */
    String commit(String parent, Map<String, byte[]> files, String message) throws IOException {
        return mirror.commit(parent, files, signedOff(message), bot);
    }

    /** The same for the change from the tests that landed to these, on top of {@code tip}; empty on a conflict. */
    Optional<String> correction(String tip, String landed, String tests, String message) throws IOException {
        return mirror.amendment(tip, landed, tests, signedOff(message), bot);
    }

    /** Returns the commit that brings these tests to the branch; empty if a person's commit is in the way. */
    Optional<String> receive(String unsigned) throws IOException {
        String tip = mirror.tip(review.botBranch()).orElse(null);
        String previous = lastPushed(tip);
        // A signature differs each time, so a repeated step keeps the one it has.
        String tests = repo.signCommits()
                        && previous != null
                        && mirror.has(previous)
                        && mirror.signatures().isSignedTwin(previous, unsigned)
                ? previous
                : signed(unsigned);
        String next = tests;
        if (tip != null && mirror.contains(tip, tests)) {
            next = mirror.firstParentThatBrought(tip, tests);
        } else {
            if (tip != null && !tip.equals(previous)) {
                Optional<String> merge = previous == null
                        ? Optional.empty()
                        : mirror.update(tip, previous, tests, signedOff("Update the generated tests\n"), bot);
                if (merge.isEmpty()) {
                    return Optional.empty();
                }
                next = signed(merge.get());
            }
            reviews.remember(review, current -> current.pushing(tests));
            mirror.push(review.botBranch(), tip, next);
        }
        reviews.remember(review, current -> current.pushed(tests));
        return Optional.of(next);
    }

    /** A push may have arrived though its step was cut short. */
    private @Nullable String lastPushed(@Nullable String tip) throws IOException {
        String pending = review.pendingCommit().orElse(null);
        if (pending != null && tip != null && mirror.contains(tip, pending)) {
            reviews.remember(review, current -> current.pushed(pending));
            return pending;
        }
        return review.botCommit().orElse(null);
    }

    private String signedOff(String message) {
        return repo.signOff()
                ? message + "\nSigned-off-by: " + bot.getName() + " <" + bot.getEmailAddress() + ">\n"
                : message;
    }

    private String signed(String commit) throws IOException {
        if (!repo.signCommits()) {
            return commit;
        }
        return mirror.signatures()
                .sign(commit, "unsigned-" + review.id(), unsigned -> forge.sign(repo.onForge(), unsigned))
                .orElseThrow(
                        () -> new IOException(
                                forge.title()
                                        + " cannot sign the bot's commits. Switch signing off in the repository's settings, then try again."));
    }
}
