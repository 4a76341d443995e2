package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Text;

/** How far a reader or a tokenizer over a string has come. */
public final class Cursor {
    public final Text text;
    public final Text delimiters;
    public int position;
    public int mark;

    public Cursor(Text text, int position) {
        this(text, position, new Text("", null));
    }

    public Cursor(Text text, int position, Text delimiters) {
        this.text = text;
        this.delimiters = delimiters;
        this.position = position;
    }
}
