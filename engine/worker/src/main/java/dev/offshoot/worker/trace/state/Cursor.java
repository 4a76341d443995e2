package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Text;

/** How far a reader over a string has come. */
public final class Cursor {
    public final Text text;
    public int position;
    public int mark;

    public Cursor(Text text, int position) {
        this.text = text;
        this.position = position;
    }
}
