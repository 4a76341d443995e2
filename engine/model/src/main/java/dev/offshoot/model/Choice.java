package dev.offshoot.model;

import java.util.List;

/**
 * One value of a closed type.
 *
 * @param value what a reviewer picks, such as {@code false}, {@code RED} or {@code IllegalStateException}
 * @param source the code that stands for it, such as {@code assertFalse} or {@code Color.RED}
 * @param imports what that code needs; added only when it is the value written
 */
public record Choice(String value, String source, List<Import> imports) {}
