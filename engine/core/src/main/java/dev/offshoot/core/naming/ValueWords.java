package dev.offshoot.core.naming;

import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.worker.EnumValue;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says in a word or two what kind of value a hole has. It never sees an expected value, so its words cannot hint at one.
 *
 * @param asserted the types of what the test asserts; a number or constant of such a type is not spelt out, as it may be the result
 * @param fillers the ids of the holes that are not worth a word
 */
record ValueWords(TypeSystem types, Set<String> asserted, Set<Integer> fillers) {
    private static final Pattern FILLER = Pattern.compile("abc|[ab1]");
    private static final Pattern SPEAKABLE = Pattern.compile("\\p{Alpha}\\p{Alnum}{1,11}( \\p{Alnum}{1,6})?");
    private static final int LONG_TEXT = 40;
    private static final Map<Character, String> MARKS = Map.ofEntries(
            Map.entry(' ', "Space"),
            Map.entry('\t', "Tab"),
            Map.entry('\n', "LineFeed"),
            Map.entry('\r', "CarriageReturn"),
            Map.entry('-', "Dash"),
            Map.entry('.', "Dot"),
            Map.entry(',', "Comma"),
            Map.entry(':', "Colon"),
            Map.entry(';', "Semicolon"),
            Map.entry('/', "Slash"),
            Map.entry('\\', "Backslash"),
            Map.entry('"', "Quote"),
            Map.entry('\'', "Apostrophe"),
            Map.entry('#', "Hash"),
            Map.entry('@', "AtSign"),
            Map.entry('=', "EqualsSign"),
            Map.entry('+', "Plus"),
            Map.entry('*', "Star"),
            Map.entry('%', "Percent"),
            Map.entry('$', "Dollar"),
            Map.entry('&', "Ampersand"),
            Map.entry('_', "Underscore"),
            Map.entry('?', "QuestionMark"),
            Map.entry('|', "Bar"),
            Map.entry('(', "Parenthesis"),
            Map.entry('[', "Bracket"),
            Map.entry('{', "Brace"),
            Map.entry('<', "AngleBracket"));

    Optional<String> of(Hole hole, String parameter) {
        if (fillers.contains(hole.id())) {
            return Optional.empty();
        }
        Object value = hole.value();
        Object was = hole.origin() == null || hole.keepsSeedValue()
                ? null
                : hole.origin().value();
        if (value instanceof EnumValue constant) {
            String name = types.enumConstantsOf(TypeSystem.classOf(hole.type()).orElseThrow())
                    .get(constant.ordinal())
                    .getSimpleName()
                    .toString();
            return Optional.of(asserted.contains(TypeSystem.nameOf(hole.type())) ? parameter : Words.camel(name));
        }
        if (value instanceof Boolean truth) {
            return Optional.of(parameter)
                    .filter(name -> !name.matches("|Boolean"))
                    .map(name -> name.replaceFirst("^(Is|Do|Use)(?=\\p{Lu})", "") + (truth ? "On" : "Off"));
        }
        return value instanceof Number number ? of(number, was, parameter) : of(value.toString(), was, parameter);
    }

    private Optional<String> of(Number number, @Nullable Object was, String parameter) {
        double value = number.doubleValue();
        if (!Double.isFinite(value)) {
            return Optional.of((Double.isNaN(value) ? "NaN" : "Infinite") + parameter);
        }
        if (value <= 0) {
            return Optional.of((value == 0 ? "Zero" : "Negative") + parameter);
        }
        if (value == Math.rint(value)
                && value > 2
                && value < 100_000
                && asserted.stream().noneMatch(type -> type.matches("byte|short|int|long|float|double"))) {
            return Optional.of(parameter + (long) value);
        }
        if (was instanceof Number old) {
            return Optional.of((value > old.doubleValue() ? "Larger" : "Smaller") + parameter);
        }
        return value >= 1000 ? Optional.of("Large" + parameter) : Optional.empty();
    }

    private Optional<String> of(String text, @Nullable Object was, String parameter) {
        if (text.isEmpty() || (text.isBlank() && text.length() > 1)) {
            return Optional.of((text.isEmpty() ? "Empty" : "Blank") + parameter);
        }
        if (text.chars().anyMatch(c -> c > '~' || (c < ' ' && !MARKS.containsKey((char) c)))) {
            return Optional.of((text.chars().anyMatch(c -> c > '~') ? "NonAscii" : "ControlCharacterIn") + parameter);
        }
        if (SPEAKABLE.matcher(text).matches() && !FILLER.matcher(text).matches()) {
            return Optional.of(Words.camel(text));
        }
        // The dots of a version or an address are nothing special.
        Optional<String> mark = text.replaceAll("(?<=\\p{Alnum})\\.(?=\\p{Alnum})", "")
                .chars()
                .filter(c -> MARKS.containsKey((char) c)
                        && (was == null || was.toString().indexOf(c) < 0))
                .mapToObj(c ->
                        MARKS.get((char) c) + (parameter.isEmpty() ? "" : text.length() == 1 ? "As" : "In") + parameter)
                .findFirst();
        if (mark.isPresent() || text.length() > LONG_TEXT) {
            return mark.or(() -> Optional.of("Long" + parameter));
        }
        if (was instanceof String old) {
            return Optional.of(
                    (text.length() == old.length() ? "Other" : text.length() > old.length() ? "Longer" : "Shorter")
                            + parameter);
        }
        return text.matches("\\d{2,}") ? Optional.of("Numeric" + parameter) : Optional.empty();
    }
}
