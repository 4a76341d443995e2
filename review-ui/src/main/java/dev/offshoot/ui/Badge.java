package dev.offshoot.ui;

/** A state in a word or two. */
public record Badge(String text, Tone tone) {

    public enum Tone {
        QUIET,
        BUSY,
        GOOD,
        BAD,
        DONE
    }
}
