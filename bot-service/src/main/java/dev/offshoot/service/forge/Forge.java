package dev.offshoot.service.forge;

import java.io.IOException;
import java.util.Optional;

/**
 * A host of repositories and pull requests. Every method may be called again with the same arguments, to no further
 * effect. A forge reports what people push by publishing a {@link Push}.
 */
public interface Forge {

    /** Stored with each repository, to find its forge again. */
    String id();

    Remote remote(String repository);

    String defaultBranch(String repository) throws IOException;

    /** Opens a draft for the proposal's branch, or makes the open one a draft with this text. Returns its number. */
    int propose(String repository, Proposal proposal);

    /** Takes a pull request out of draft, and lets this commit be merged. */
    void approve(String repository, int number, Proposal proposal, String commit);

    Optional<Proposal> pullRequest(String repository, int number);

    MergeResult merge(String repository, int number, String user) throws IOException;

    /** Closes a pull request unmerged. Its branch stays. */
    void close(String repository, int number);
}
