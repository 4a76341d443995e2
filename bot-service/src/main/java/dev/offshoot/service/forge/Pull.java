package dev.offshoot.service.forge;

/**
 * A pull request as it stands now.
 *
 * @param branch where it comes from, in this repository or in a fork
 * @param head that branch's last commit; {@code refs/pull/NUMBER/head} has it too
 */
public record Pull(
        int number, State state, String branch, String head, String target, String author, boolean fromFork) {
    public enum State {
        OPEN,
        MERGED,
        CLOSED
    }

    public boolean isTheBots() {
        return !fromFork && branch.startsWith(Proposal.BRANCH_PREFIX);
    }
}
