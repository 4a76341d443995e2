package dev.offshoot.service.forge;

/** What came of asking for a merge. */
public sealed interface MergeResult {

    /** The target branch is now at this commit. */
    record Merged(String commit) implements MergeResult {}

    /** Nothing changed, for a reason that says what to do. */
    record Refused(String reason) implements MergeResult {}
}
