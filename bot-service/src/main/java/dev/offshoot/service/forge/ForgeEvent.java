package dev.offshoot.service.forge;

import org.jspecify.annotations.Nullable;

/** A hint that something happened on a forge. It may come late, twice or out of order. */
public sealed interface ForgeEvent {
    RepoId repo();

    /**
     * A branch moved.
     *
     * @param commit its new tip; null if it was deleted
     * @param pusher a login; empty if not known
     */
    record Push(RepoId repo, String branch, @Nullable String commit, String pusher) implements ForgeEvent {}

    /** A pull request was opened, pushed to, retargeted, reopened, merged or closed. */
    record PullChanged(RepoId repo, int number) implements ForgeEvent {}

    /** A new comment on a pull request. Its key tells it from all others on its forge. */
    record Commented(RepoId repo, int number, String key, String login, String text) implements ForgeEvent {}

    /** A merge queue wants the gate's word on a commit. */
    record MergeQueued(RepoId repo, String commit) implements ForgeEvent {}

    /** A writer asked for the bot's checks on a commit to run again. */
    record Rechecked(RepoId repo, String commit) implements ForgeEvent {}

    /** The bot was installed on a repository, or that was renamed or transferred. */
    record Seen(RepoId repo) implements ForgeEvent {}

    /** The bot lost a repository, or that was deleted. */
    record Removed(RepoId repo) implements ForgeEvent {}
}
