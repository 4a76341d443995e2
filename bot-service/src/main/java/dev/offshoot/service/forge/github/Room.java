package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;

/** How much text GitHub takes. Counted in bytes of UTF-8, which is safe whichever way GitHub counts. */
enum Room {
    TITLE(255),
    TEXT(65_535),
    /** Leaves space for the key that ends a comment. */
    COMMENT(64_000),
    ANNOTATION(4_000);

    private static final String CUT = "…";

    private final int bytes;

    Room(int bytes) {
        this.bytes = bytes;
    }

    String fit(String text) {
        if (text.getBytes(UTF_8).length <= bytes) {
            return text;
        }
        CharBuffer kept = CharBuffer.wrap(text);
        UTF_8.newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .encode(kept, ByteBuffer.allocate(bytes - CUT.getBytes(UTF_8).length), true);
        return text.substring(0, kept.position()) + CUT;
    }
}
