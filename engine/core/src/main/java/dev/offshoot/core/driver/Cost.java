package dev.offshoot.core.driver;

import dev.offshoot.core.source.TypeSystem;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** What a driver costs its maintainer, in tenths of a line. The search prefers the cheapest way to each goal. */
public final class Cost {
    /** The annotation, the signature and the closing brace. */
    private static final double METHOD = 30;

    private static final double STATEMENT = 10;
    private static final double RESOURCE = 8;
    private static final double NEW_CLASS = 6;
    private static final double NO_SEED = 3;
    private static final double EDITED_SET_UP = 3;
    private static final double NEW_NODE = 1.5;
    private static final double SEED_NODE = 0.3;
    private static final double MOCK = 8;
    private static final double NOISE = 12;
    private static final double LEFT_OVER = 3;
    private static final double DISCOURAGED_CALL = 6;

    /** More than a plain object, since a reader takes a null for the point of the test. */
    private static final double NULL = 5;

    /** For an object that is made only to be asked for another: more than a test of its own for the detour. */
    private static final double ROUNDABOUT = 55;

    /** A longer text that the search made is mostly padding, which reads best as one character repeated. */
    private static final int LONGEST_WORD = 10;

    private Cost() {}

    public static double of(Driver driver) {
        double cost = METHOD + (driver.host().isNew() ? NEW_CLASS : 0) + (driver.seed() == null ? NO_SEED : 0);
        for (int i = 0; i < driver.size() - 1; i++) {
            cost += driver.statements().get(i).isEdited() ? EDITED_SET_UP : 0;
        }
        for (Statement statement : driver.statements()) {
            cost += STATEMENT + (statement.role() == Statement.Role.RESOURCE ? RESOURCE : 0);
        }
        return cost + driver.walk().mapToDouble(expr -> of(expr, driver.host())).sum();
    }

    private static double of(Expr expr, Host host) {
        double cost = Exprs.fromSeed(expr) ? SEED_NODE : NEW_NODE;
        Text text = Exprs.textOf(expr);
        if (text != null) {
            int length = text.gaps().stream().mapToInt(String::length).sum();
            long lineEnds =
                    text.gaps().stream().filter(gap -> gap.contains("\n")).count();
            long imports = text.imports().stream()
                    .filter(name -> !host.imports().has(name))
                    .count();
            boolean mocks = !text.fromSeed() && text.gaps().get(0).startsWith("mock(");
            cost += text.gaps().get(0).matches("System\\.(out|err)") ? NOISE : 0;
            cost += (mocks ? MOCK : 0) + length / 25.0 + lineEnds * 2 + imports * 2;
        } else if (expr instanceof Hole hole) {
            cost += oddness(hole.value());
        }
        if (Snippet.isNull(expr) && !Exprs.fromSeed(expr)) {
            cost += NULL;
        }
        if (expr instanceof Call call && !call.text().fromSeed()) {
            ExecutableElement method = call.member().element();
            boolean discouraged = host.types().isDeprecated(method)
                    || !method.getModifiers().contains(Modifier.PUBLIC)
                    || !call.member().owner().getModifiers().contains(Modifier.PUBLIC);
            cost += discouraged ? DISCOURAGED_CALL : 0;
            cost += LEFT_OVER
                    * call.arguments().stream()
                            .filter(argument -> isLeftOver(argument, call))
                            .count();
            cost += ROUNDABOUT
                    * call.arguments().stream().filter(Cost::isRoundabout).count();
        }
        return cost;
    }

    /** Whether an argument is a text that the seed worked out for another method. */
    public static boolean isLeftOver(Expr argument, Call call) {
        return !call.text().fromSeed()
                && call.arguments().contains(argument)
                && argument instanceof Call
                && Exprs.fromSeed(argument)
                && TypeSystem.nameOf(argument.type()).equals("java.lang.String");
    }

    private static boolean isRoundabout(Expr argument) {
        return argument instanceof Call call
                && !call.text().fromSeed()
                && call.receiver() instanceof Call
                && call.member().name().matches("get\\p{Lu}.*");
    }

    /** How hard a value is to read: long, unprintable, or far from round. */
    public static double oddness(Object value) {
        if (value instanceof String text) {
            // The empty string is the weakest of inputs, so any short word is preferred to it.
            return (text.isEmpty() ? 0.4 : text.length() / 12.0)
                    + text.chars().mapToDouble(Cost::characterOddness).sum()
                    + (text.length() > LONGEST_WORD ? text.chars().distinct().count() / 100.0 : 0);
        }
        if (value instanceof Character character) {
            return characterOddness(character);
        }
        if (value instanceof Number) {
            String literal = Scalars.literal(value);
            long digits = literal.chars().filter(c -> c >= '1' && c <= '9').count();
            // Zero hides what arithmetic does, so any small number is preferred to it.
            return digits == 0 ? 0.4 : digits * 0.2 + literal.length() * 0.05;
        }
        return 0;
    }

    private static double characterOddness(int character) {
        if (character < ' ' || character > '~') {
            return 0.6;
        }
        return Character.isLetterOrDigit(character) ? 0 : 0.03;
    }
}
