package dev.offshoot.service.run;

import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.review.Review;
import java.io.IOException;
import java.util.Optional;

/** Chooses the commit that a run measures its change from. */
record BaseCommit(Mirror mirror, Branch branch, String head) {

    /**
     * Empty when all of the code is new.
     *
     * @param defaultBranch the branch that this one is to be merged into
     * @param firstCancelled the commit of the branch's earliest run that was cancelled
     */
    Optional<String> choose(Optional<Review> open, String defaultBranch, Optional<String> firstCancelled)
            throws IOException {
        // The changes behind an open pull request are not done with: a test that is lost must be found again.
        Optional<String> from =
                open.isPresent() ? open.get().base().or(() -> Optional.of(Runs.BEGINNING)) : branch.processed();
        if (from.equals(Optional.of(Runs.BEGINNING))) {
            return Optional.empty();
        }
        if (from.isEmpty() && !branch.name().equals(defaultBranch)) {
            from = mirror.tip(defaultBranch);
        }
        // After a forced push the old commit is no ancestor, or is gone.
        Optional<String> shared = from.isPresent() ? mirror.commonAncestor(from.get(), head) : Optional.empty();
        String first = from.isEmpty() && firstCancelled.isPresent() && mirror.contains(head, firstCancelled.get())
                ? firstCancelled.get()
                : head;
        return shared.isPresent() ? shared : mirror.parent(first);
    }

    /** Where a pull request now leaves its target, if it has taken in commits from there since {@code base}. */
    Optional<String> forkPointAfter(String base, String target) throws IOException {
        String tip = mirror.tip(target).orElse(null);
        String fork = tip == null ? null : mirror.commonAncestor(tip, head).orElse(null);
        return branch.pullNumber().isEmpty() || fork == null || fork.equals(head) || mirror.contains(base, fork)
                ? Optional.empty()
                : Optional.of(fork);
    }

    /** Whether nothing but tests has changed since this commit, as when the bot's own were merged. */
    boolean hasOnlyTestChangesSince(String commit) throws IOException {
        return mirror.changedPaths(commit, head).stream().allMatch(path -> ("/" + path).contains("/src/test/"));
    }

    /** Whether nothing that could change a test's result or place has changed since this commit. */
    boolean isSameCodeAs(String commit) throws IOException {
        return mirror.has(commit)
                && mirror.contains(head, commit)
                && mirror.changedPaths(commit, head).stream()
                        .noneMatch(path -> path.matches(
                                "(?s).*\\.java|(.*/)?(pom\\.xml|.*\\.gradle(\\.kts)?|libs\\.versions\\.toml|src/.*)"));
    }

    long javaFilesChangedSince(String commit) throws IOException {
        return mirror.changedPaths(commit, head).stream()
                .filter(path -> path.endsWith(".java"))
                .count();
    }
}
