package dev.offshoot.core.change;

import java.util.List;

/**
 * A method, constructor, field, initializer or enum constant, or what is left of a type without its members.
 *
 * @param name where it is within its file, such as {@code Inner.total}; overloads share one
 * @param parameters the types that tell it from its overloads
 */
record Member(String name, String parameters, List<Token> tokens) {

    /** @param meaning its text, but for a local variable its number */
    record Token(String text, String meaning, int line) {}

    /** Its code, whatever the layout and the names of its local variables. */
    List<String> code() {
        return tokens.stream().map(Token::meaning).toList();
    }
}
