package dev.offshoot.service.forge;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A host of repositories and pull requests. Every method may be called again with the same arguments, to no further
 * effect. Trouble that may pass is a {@link ForgeUnavailableException}.
 */
public interface Forge {
    /** Stored with each repository, to find its forge again. */
    String id();

    /** As people call it. */
    String title();

    /** Whether the operator has connected it. */
    boolean isSetUp();

    /** False where people cannot open pull requests, so that a push to any branch stands for one. */
    boolean hasPeoplesPulls();

    /** The forge's page for a repository, or for one of its pull requests; it asks no server. */
    Optional<String> page(RepoId repo, @Nullable Integer pull);

    /** Whether the bot is installed on it now. */
    boolean reaches(RepoId repo) throws IOException;

    Remote remote(RepoId repo) throws IOException;

    Facts facts(RepoId repo) throws IOException;

    /** Who the bot's commits are by. */
    Author bot() throws IOException;

    /** Opens a draft for the proposal's branch, or makes the open one a draft with this text and target. Returns its number. */
    int propose(RepoId repo, Proposal proposal) throws IOException;

    /** Takes a pull request out of draft, with this text, as the home of a reviewed commit. */
    void approve(RepoId repo, int number, Proposal proposal, String commit) throws IOException;

    Pull pull(RepoId repo, int number) throws IOException;

    List<Pull> openPulls(RepoId repo) throws IOException;

    /** Merges only if the pull request still ends in the commit that was approved. */
    MergeResult merge(RepoId repo, int number, String commit, String user) throws IOException;

    /** Closes a pull request unmerged, if it is open. Its branch stays. */
    void close(RepoId repo, int number) throws IOException;

    /** Does nothing for someone who cannot be asked. */
    void askForReview(RepoId repo, int number, String login) throws IOException;

    /** Comments, unless the bot has already done so there under this key. */
    void sayOnce(RepoId repo, int number, String key, String markdown) throws IOException;

    /** Replaces what was reported on this commit for the check's kind. */
    void report(RepoId repo, String commit, Check check) throws IOException;

    /** What someone was granted. That anyone may read a public repository is no grant. */
    Access access(RepoId repo, String login) throws IOException;

    /** Whether merges into a branch wait for the gate; empty if the forge will not tell. */
    Optional<Boolean> requiresGate(RepoId repo, String branch) throws IOException;

    /** A signed commit with the same tree, parents and message, as the bytes of a git object; empty if it cannot sign. */
    Optional<byte[]> sign(RepoId repo, Unsigned commit) throws IOException;

    /** What a repository is like. */
    record Facts(String defaultBranch, boolean isFork) {}

    record Author(String name, String email) {}

    /** A commit that the forge already has, under some ref. */
    record Unsigned(String id, String tree, List<String> parents, String message) {}

    /** Whether people push to this very process. */
    default boolean takesPushesHere() {
        return false;
    }
}
