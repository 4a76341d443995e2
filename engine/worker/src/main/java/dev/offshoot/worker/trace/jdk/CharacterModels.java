package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Term;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The functions of {@code Character}. Most are tables, which the running JDK fills for Latin-1. */
final class CharacterModels {
    private static final int TABLE_SIZE = 256;

    private CharacterModels() {}

    @SuppressWarnings("CharacterGetNumericValue") // It is modelled, not used.
    static void addTo(ModelTable table) {
        table.of(Character.class)
                .add("isDigit", test(Character::isDigit))
                .add("isLetter", test(Character::isLetter))
                .add("isLetterOrDigit", test(Character::isLetterOrDigit))
                .add("isAlphabetic", test(Character::isAlphabetic))
                .add("isUpperCase", test(Character::isUpperCase))
                .add("isLowerCase", test(Character::isLowerCase))
                .add("isWhitespace", test(Character::isWhitespace))
                .add("isSpaceChar", test(Character::isSpaceChar))
                .add("isISOControl", test(Character::isISOControl))
                .add("isJavaIdentifierStart", test(Character::isJavaIdentifierStart))
                .add("isJavaIdentifierPart", test(Character::isJavaIdentifierPart))
                .add("isUnicodeIdentifierStart", test(Character::isUnicodeIdentifierStart))
                .add("isUnicodeIdentifierPart", test(Character::isUnicodeIdentifierPart))
                .add("getType", function(Character::getType))
                .add("getNumericValue", function(Character::getNumericValue))
                .add("toUpperCase", shift(Character::toUpperCase))
                .add("toLowerCase", shift(Character::toLowerCase))
                .add("toTitleCase", shift(Character::toTitleCase))
                .add("isHighSurrogate", range(Character.MIN_HIGH_SURROGATE, Character.MAX_HIGH_SURROGATE))
                .add("isLowSurrogate", range(Character.MIN_LOW_SURROGATE, Character.MAX_LOW_SURROGATE))
                .add("isSurrogate", range(Character.MIN_SURROGATE, Character.MAX_SURROGATE))
                .add("isBmpCodePoint", range(0, Character.MAX_VALUE))
                .add("isValidCodePoint", range(0, Character.MAX_CODE_POINT))
                .add("isSupplementaryCodePoint", range(0x10000, Character.MAX_CODE_POINT))
                .add(
                        "charCount",
                        call -> call.give(call.number(0).atLeast(0x10000).apply(Op.ADD, 1)))
                .add("codePointAt", StringQueries::codePointAt)
                .add("toString", StringMakers::valueOf)
                .add("forDigit", CharacterModels::forDigit)
                .add("digit", CharacterModels::digit);
    }

    /** The value of an ASCII digit in a radix, or -1. */
    static Term digit(Term character, int radix) {
        Term value = Term.of(-1);
        if (radix > 10) {
            Term lower = character.apply(Op.OR, 'a' - 'A');
            value = lower.within('a', 'a' + radix - 11L).choose(lower.apply(Op.SUBTRACT, 'a' - 10), value);
        }
        return character.within('0', '0' + Math.min(radix, 10) - 1L).choose(character.apply(Op.SUBTRACT, '0'), value);
    }

    private static boolean digit(Call call) {
        int radix = call.pinned(1);
        Term character = call.number(0);
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX || character.value >= TABLE_SIZE) {
            return false;
        }
        return call.give(digit(character, radix));
    }

    private static boolean forDigit(Call call) {
        int radix = call.pinned(1);
        Term digit = call.number(0);
        Term character = digit.plus(digit.atLeast(10).choose(Term.of('a' - 10), Term.of('0')));
        return radix >= Character.MIN_RADIX
                && radix <= Character.MAX_RADIX
                && call.give(digit.within(0, radix - 1L).choose(character, Term.of(0)));
    }

    private static Model range(int low, int high) {
        return call -> call.give(call.number(0).within(low, high));
    }

    private static Model test(IntPredicate predicate) {
        return function(c -> predicate.test(c) ? 1 : 0);
    }

    private static Model function(IntUnaryOperator function) {
        long[] table = tabulate(function);
        return call -> call.give(lookUp(call, table, function));
    }

    /** Tabulates the distance that a character moves, which is the same for long runs of them. */
    private static Model shift(IntUnaryOperator function) {
        IntUnaryOperator distance = c -> function.applyAsInt(c) - c;
        long[] table = tabulate(distance);
        return call -> call.give(call.number(0).plus(lookUp(call, table, distance)));
    }

    private static long[] tabulate(IntUnaryOperator function) {
        return IntStream.range(0, TABLE_SIZE).map(function).asLongStream().toArray();
    }

    private static Term lookUp(Call call, long[] table, IntUnaryOperator function) {
        Term character = call.number(0);
        Term inTable = character.within(0, TABLE_SIZE - 1);
        call.assume(inTable.value != 0 ? inTable : inTable.or(character.is(character.value)));
        return character.lookUp(table, function.applyAsInt((int) character.value), false);
    }
}
