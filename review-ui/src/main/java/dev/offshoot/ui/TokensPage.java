package dev.offshoot.ui;

import java.util.List;

/** The visitor's API tokens; {@code secret} is that of the one just made, or empty. */
public record TokensPage(List<Token> tokens, String secret, String apiUrl, String problem) implements Page {
    public record Token(long id, String name, String detail) {}
}
