package dev.offshoot.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pull request and its review.
 *
 * @param step sent back with each form, to tell a stale one
 * @param note the bot's word on the present state
 * @param problem why the form just sent was refused
 */
public record ReviewPage(
        RepoLink repo,
        String href,
        int step,
        Pull pull,
        Mode mode,
        String note,
        String problem,
        int round,
        @Nullable Feedback feedback,
        List<String> history,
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
    public record Feedback(String title, String text, List<Contrast> missed) {}

    public boolean busy() {
        return mode == Mode.PREPARING || mode == Mode.VERIFYING;
    }

    public boolean open() {
        return mode != Mode.MERGED && mode != Mode.CLOSED;
    }
}
