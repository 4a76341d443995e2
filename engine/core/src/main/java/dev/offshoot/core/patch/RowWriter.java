package dev.offshoot.core.patch;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.Scalars;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.seed.RowTable;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Choice;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Literals;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Seed;
import dev.offshoot.worker.EnumValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes a draft as new rows of a parameterized test of its host, one for each check, where that test would then do the same. */
final class RowWriter {
    /** A value that the test's body holds has no code in the row, only a place. */
    private static final String PLACE = "" + Expectations.OPEN + Expectations.CLOSE;

    private final Draft draft;
    private final Host host;
    private final Printer printer;
    private final Supplier<Expectations> expectations;

    /** @param expectations gives a fresh one for each attempt */
    RowWriter(Draft draft, Supplier<Expectations> expectations) {
        this.draft = draft;
        this.host = draft.driver().host();
        this.printer = Printer.forTest(draft.driver());
        this.expectations = expectations;
    }

    /** The seed is tried first. */
    Optional<NewTest> insteadOf(NewTest method) {
        Driver driver = draft.driver();
        int setUp = driver.size() - draft.checks().size();
        if (draft.checks().keySet().stream().anyMatch(index -> index < setUp)
                || driver.statements().stream().anyMatch(step -> step.role() == Statement.Role.RESOURCE)) {
            return Optional.empty();
        }
        String seed = driver.seed() == null ? "" : driver.seed().name();
        return host.declaration().getMethods().stream()
                .filter(test -> test.getParameters().isNonEmpty())
                .sorted(Comparator.comparing(test -> !test.getNameAsString().equals(seed)))
                .flatMap(test -> RowTable.of(host.file(), test).stream()
                        .flatMap(table -> RowPattern.of(test).stream()
                                .flatMap(pattern -> rows(method, test, table, pattern).stream())))
                .findFirst();
    }

    /** Rows with what has been found out since about the method that they replace. */
    static NewTest withFindings(NewTest rows, NewTest method) {
        return rows.withGoals(method.goals())
                .withKills(method.kills())
                .withOnParent(method.onParent())
                .withTrail(method.trail());
    }

    private Optional<NewTest> rows(NewTest method, MethodDeclaration test, RowTable table, RowPattern pattern) {
        var wording = new Wording(host, printer, expectations.get());
        List<Statement> statements = draft.driver().statements();
        int first = statements.size() - draft.checks().size();
        List<String> setUp =
                statements.subList(0, first).stream().map(printer::statement).toList();
        List<String> rows = new ArrayList<>();
        for (int i = first; i < statements.size(); i++) {
            String row = row(setUp, i, table, pattern, wording);
            if (row == null || LineWrapper.widthOf(row) > host.style().width()) {
                return Optional.empty();
            }
            rows.add(row);
        }
        String marked = String.join("\n", rows);
        boolean csv = table.cells() == RowTable.Cells.CSV;
        SourceFile file = host.file();
        return Optional.of(new NewTest(
                method.id(),
                method.path(),
                method.className(),
                test.getNameAsString(),
                method.framework(),
                table.afterLine(),
                Expectations.unmarked(marked),
                csv ? List.of() : wording.expected().importsOf(printer.missingImportsOf(marked)),
                wording.expected().locate(method.id(), marked).stream()
                        .map(value -> inRow(value, csv))
                        .toList(),
                new Seed(
                        file.path(),
                        host.className(),
                        test.getNameAsString(),
                        SourceFile.firstLine(test),
                        file.linesOf(test)),
                List.of("Adds " + (rows.size() == 1 ? "a row" : rows.size() + " rows") + " to `" + test.getName()
                        + "`."),
                method.goals(),
                method.kills(),
                csv ? NewTest.Form.CSV_ROW : NewTest.Form.ROW,
                method.onParent()));
    }

    private @Nullable String row(List<String> setUp, int index, RowTable table, RowPattern pattern, Wording wording) {
        Expr actual = draft.driver().statements().get(index).value();
        String code = Text.oneLine(printer.expr(actual));
        Check check = draft.checks().get(index);
        wording.expected().about(code);
        if (check instanceof Check.Throws raises) {
            Supplier<String> type = () -> wording.expected().exception(raises.thrown(), false) + ".class";
            return pattern.match(setUp, code)
                    .filter(inputs -> pattern.expectedParameter().isEmpty() || table.cells() != RowTable.Cells.CSV)
                    .map(inputs -> row(inputs, type.get(), table, pattern))
                    .orElse(null);
        }
        if (!(check instanceof Check.Returns returns)) {
            return null;
        }
        Claim whole = Claim.of(actual, code, returns.value(), host);
        for (Claim claim :
                whole.kind() == Claim.Kind.PARSED ? List.of(whole, whole.literally()) : List.of(whole.literally())) {
            Map<String, Expression> inputs =
                    pattern.match(setUp, claim.part().code()).orElse(null);
            if (inputs != null) {
                String expected = expected(claim, table, pattern, wording);
                return expected == null ? null : row(inputs, expected, table, pattern);
            }
        }
        return null;
    }

    private @Nullable String row(Map<String, Expression> inputs, String expected, RowTable table, RowPattern pattern) {
        String holder = pattern.expectedParameter().orElse("");
        boolean sameConstant = expected.indexOf(Expectations.OPEN) == expected.lastIndexOf(Expectations.OPEN)
                && RowPattern.parse(Expectations.unmarked(expected)).equals(Optional.of(pattern.expected()));
        if (holder.isEmpty() ? !sameConstant : inputs.containsKey(holder)) {
            return null;
        }
        List<String> cells = new ArrayList<>();
        for (String parameter : pattern.parameters()) {
            Expression input = inputs.get(parameter);
            String cell = parameter.equals(holder) ? expected : input == null ? null : cell(input, table.cells());
            if (cell == null) {
                return null;
            }
            cells.add(cell);
        }
        String row = table.row(cells);
        return row.isBlank() ? null : row + (holder.isEmpty() ? PLACE : "");
    }

    private static @Nullable String expected(Claim claim, RowTable table, RowPattern pattern, Wording wording) {
        boolean inBody = pattern.expectedParameter().isEmpty();
        if (claim.isOfNullness()) {
            // No cell stands for the other choice.
            return inBody ? wording.expected().nullness(claim, "null", "_", null) : null;
        }
        if (inBody || table.cells() != RowTable.Cells.CSV) {
            return wording.object(claim);
        }
        String cell = claim.value() instanceof Observed.Constant constant ? constant.name() : csv(claim.scalar());
        if (cell == null) {
            return null;
        }
        // For the entry that it makes; the cell takes the place of its code.
        wording.object(claim);
        return Expectations.OPEN + cell + Expectations.CLOSE;
    }

    private @Nullable String cell(Expression input, RowTable.Cells cells) {
        Expression bare = input instanceof CastExpr cast && cast.getExpression().isNullLiteralExpr()
                ? cast.getExpression()
                : input;
        Hole hole = draft.driver().holes().stream()
                .filter(found -> RowPattern.parse(printer.expr(found)).equals(Optional.of(bare)))
                .findFirst()
                .orElse(null);
        return switch (cells) {
            case EXPRESSIONS -> needsTheTest(input) ? null : Text.oneLine(input.toString());
            case CONSTANTS -> hole == null ? null : Text.oneLine(printer.expr(hole));
            case CSV -> hole == null ? converted(bare) : csv(hole);
        };
    }

    /** What JUnit makes of a cell by itself: null of an empty one, and an object of the text that it is made from. */
    private @Nullable String converted(Expression input) {
        if (input instanceof ObjectCreationExpr creation
                && creation.getArguments().size() == 1) {
            return cell(creation.getArgument(0), RowTable.Cells.CSV);
        }
        if (input instanceof MethodCallExpr call
                && call.getNameAsString().equals("parse")
                && call.getArguments().size() == 1) {
            return cell(call.getArgument(0), RowTable.Cells.CSV);
        }
        return input.isNullLiteralExpr() ? "" : null;
    }

    private @Nullable String csv(Hole hole) {
        return hole.value() instanceof EnumValue constant
                ? host.types()
                        .enumConstantsOf(TypeSystem.classOf(hole.type()).orElseThrow())
                        .get(constant.ordinal())
                        .getSimpleName()
                        .toString()
                : csv(hole.value());
    }

    /** Null for what CSV readers do not agree on. */
    private static @Nullable String csv(@Nullable Object value) {
        if (value == null || value.toString().chars().anyMatch(Character::isISOControl)) {
            return null;
        }
        return value instanceof Boolean ? value.toString() : Literals.cell(Scalars.typeOf(value), value.toString());
    }

    /** Whether it names a local or a field, or is a lambda, which has no type in a list of objects. */
    private static boolean needsTheTest(Expression input) {
        return input.stream()
                .anyMatch(node -> node instanceof LambdaExpr
                        || (node instanceof NameExpr name
                                && Character.isLowerCase(name.getNameAsString().charAt(0))));
    }

    /** A value with no code cannot be shown wrong, and a choice in a CSV cell is its bare name. */
    private static ExpectedValue inRow(ExpectedValue value, boolean csv) {
        boolean inBody = value.start() == value.end();
        return new ExpectedValue(
                value.id(),
                value.type(),
                value.start(),
                value.end(),
                value.subject(),
                value.value(),
                value.choices().stream()
                        .map(choice -> csv || inBody
                                ? new Choice(choice.value(), inBody ? "" : choice.value(), List.of())
                                : choice)
                        .toList(),
                inBody ? List.of() : value.decoys(),
                value.opaque(),
                inBody ? Map.of() : value.causes());
    }
}
