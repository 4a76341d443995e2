package dev.offshoot.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pull request and its review.
 *
 * @param step sent back with each form, to tell a stale one
 * @param note the bot's word on the present state
 * @param problem why the form just sent was refused
 * @param warnings what a reviewer should know before going on
 * @param record who answered what; empty until that can give nothing away
 */
public record ReviewPage(
        RepoLink repo,
        String href,
        int step,
        Pull pull,
        Mode mode,
        String note,
        String problem,
        List<String> warnings,
        int round,
        @Nullable Feedback feedback,
        List<String> history,
        List<Testimony> record,
        List<TestCard> tests)
        implements Page {
    public enum Mode {
        PREPARING,
        ASKING,
        DECIDING,
        VERIFYING,
        READY,
        BLOCKED,
        MERGED,
        CLOSED
    }

    public record Pull(
            String title,
            String number,
            Badge badge,
            String branch,
            String target,
            List<String> body,
            String runHref,
            @Nullable Link onForge) {}

    /** Why there is another round. */
    public record Feedback(String title, String text, List<Slip> missed) {}

    /** A decoy that was confirmed, why it is wrong, and the code that shows it. */
    public record Slip(Contrast contrast, List<String> why, List<TestCard.Excerpt> excerpts) {}

    /** One answer of one person; {@code what} has its code in backticks. */
    public record Testimony(String who, String when, int round, String test, String subject, String what) {}

    public boolean busy() {
        return mode == Mode.PREPARING || mode == Mode.VERIFYING;
    }

    public boolean asks() {
        return mode == Mode.ASKING || mode == Mode.DECIDING;
    }

    public boolean open() {
        return mode != Mode.MERGED && mode != Mode.CLOSED;
    }
}
