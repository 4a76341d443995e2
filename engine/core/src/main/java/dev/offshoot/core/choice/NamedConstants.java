package dev.offshoot.core.choice;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.source.ProductSources;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Writes an input as the constant that the covered code compares it with, or as one more or less than that. */
public final class NamedConstants {
    private static final Pattern NAME = Pattern.compile("(?:\\b(\\p{Lu}\\w*)\\.)?\\b(\\p{Lu}[\\p{Lu}\\d_]+)\\b");
    private static final Pattern ENDS_A_CONDITION = Pattern.compile("[{;]");
    private static final int LONGEST_CONDITION = 8;
    private static final int NEAREST_LEVELS = 3;

    /** Smaller numbers are too often equal to a constant by chance. */
    private static final int SMALLEST = 3;

    private final Program program;
    private final Goals goals;
    private final ProductSources sources;

    public NamedConstants(Program program, Goals goals, ProductSources sources) {
        this.program = program;
        this.goals = goals;
        this.sources = sources;
    }

    Draft in(Draft draft) {
        Driver driver = draft.driver();
        if (driver.growsFromRows()) {
            return draft;
        }
        List<VariableElement> constants = draft.goals().stream()
                .mapToObj(goals.all()::get)
                .flatMap(goal -> comparedFor(goal, driver.host()))
                .distinct()
                .toList();
        Driver named = driver.rewrite(expr -> expr instanceof Hole hole && !hole.keepsSeedValue()
                ? Stream.of(0, 1, -1)
                        .flatMap(offset -> constants.stream()
                                .filter(constant -> isNear(hole.value(), constant.getConstantValue(), offset))
                                .map(constant -> written(constant, offset, hole, driver.host())))
                        .findFirst()
                        .orElse(hole)
                : expr);
        return new Draft(named, draft.checks(), draft.subjects(), draft.goals(), draft.fillers());
    }

    /** The constants that are named in the conditions and case labels on a goal's way, and that the test may name too. */
    private Stream<VariableElement> comparedFor(Goal goal, Host host) {
        TypeSystem types = host.types();
        List<String> lines = sources.linesOf(goal.path());
        Stream<Integer> conditions = goal.approach().stream()
                .limit(NEAREST_LEVELS)
                .flatMap(level -> level.edges().stream())
                .map(Edge::site)
                .filter(site -> site.method().owner().equals(goal.method().owner()))
                .map(program::lineOf)
                .flatMap(line -> withContinuations(line, lines));
        Stream<Integer> labels = Stream.iterate(goal.line() - 1, line -> line - 1)
                .takeWhile(line -> line > 0
                        && line <= lines.size()
                        && lines.get(line - 1).strip().startsWith("case "));
        return Stream.concat(conditions, labels)
                .filter(line -> line > 0 && line <= lines.size())
                .flatMap(line -> NAME.matcher(lines.get(line - 1)).results())
                .flatMap(name -> homesOf(name.group(1), goal.method().owner(), lines)
                        .flatMap(home -> types.classNamed(home).stream())
                        .flatMap(type -> ElementFilter.fieldsIn(types.membersOf(type)).stream())
                        .filter(field -> field.getSimpleName().contentEquals(name.group(2))))
                .filter(field -> field.getConstantValue() != null
                        && field.getModifiers().contains(Modifier.STATIC)
                        && types.accessible(field, host.packageName()));
    }

    /** A class file gives all parts of a wrapped condition its first line. */
    private static Stream<Integer> withContinuations(int first, List<String> lines) {
        return Stream.iterate(first, line -> line + 1)
                .limit(LONGEST_CONDITION)
                .takeWhile(line -> line == first
                        || (line > 1
                                && line <= lines.size()
                                && !ENDS_A_CONDITION
                                        .matcher(lines.get(line - 2))
                                        .find()));
    }

    private static Stream<String> homesOf(@Nullable String qualifier, String owner, List<String> lines) {
        if (qualifier == null) {
            return Stream.of(owner, ClassNames.topLevel(owner));
        }
        Stream<String> imported = lines.stream()
                .filter(line -> line.startsWith("import ") && line.strip().endsWith("." + qualifier + ";"))
                .map(line -> line.strip().replaceAll("^import |;$", ""));
        return Stream.concat(
                imported,
                Stream.of(owner.substring(0, owner.lastIndexOf('/') + 1) + qualifier, "java/lang/" + qualifier));
    }

    private static boolean isNear(Object value, @Nullable Object constant, int offset) {
        if (constant == null
                || value.getClass() != constant.getClass()
                || value instanceof Boolean
                || value.equals("")) {
            return false;
        }
        if (value instanceof Integer || value instanceof Long) {
            long number = ((Number) constant).longValue();
            return Math.abs((double) number) >= SMALLEST && ((Number) value).longValue() == number + offset;
        }
        return offset == 0 && value.equals(constant);
    }

    private static Expr written(VariableElement constant, int offset, Hole hole, Host host) {
        Set<String> imports = new TreeSet<>();
        String name = new Syntax(host).staticName(constant, imports);
        return Snippet.of(hole.type(), name + (offset == 0 ? "" : offset > 0 ? " + 1" : " - 1"), imports);
    }
}
