package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Style;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.source.Anchors;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Seed;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes drafts as test methods in their hosts' style, each beside its seed. */
public final class TestWriter {
    private final TestNames names = new TestNames();
    private final Map<String, TestFile> files = new LinkedHashMap<>();
    private int count;

    /** The files of all tests written so far. */
    public List<TestFile> files() {
        return List.copyOf(files.values());
    }

    /**
     * Writes one test, under a name that its class does not have yet.
     *
     * @param goals the ids of those that it covers
     */
    public NewTest write(Draft draft, List<String> goals, List<TypeElement> productExceptions) {
        Driver driver = draft.driver();
        Host host = driver.host();
        SourceFile file = host.file();
        files.putIfAbsent(
                file.path(), new TestFile(file.path(), file.charset().name(), host.isNew() ? file.text() : null));
        Printer printer = Printer.forTest(driver);
        var expected = new Expectations(driver, productExceptions);
        String id = "t" + ++count;
        String name = names.nameOf(draft);
        String marked = String.join("\n", method(draft, name, printer, expected));
        return new NewTest(
                id,
                file.path(),
                host.className(),
                name,
                host.framework(),
                anchorOf(driver),
                Expectations.unmarked(marked),
                expected.importsOf(printer.missingImports()),
                expected.locate(id, marked),
                seedOf(driver),
                EditWords.of(draft),
                goals,
                List.of(),
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN);
    }

    /** The exceptions that the calls among some expressions declare. */
    private static Stream<TypeMirror> thrownBy(Stream<Expr> exprs) {
        return exprs.filter(Call.class::isInstance)
                .flatMap(call -> ((Call) call).member().element().getThrownTypes().stream());
    }

    private static List<String> method(Draft draft, String name, Printer printer, Expectations expected) {
        Host host = draft.driver().host();
        Style style = host.style();
        String outer = host.file().indentOf(host.declaration()) + style.indent();
        List<String> lines = new ArrayList<>();
        if (host.framework() != Framework.JUNIT3) {
            String annotation = host.framework() == Framework.JUNIT4 ? "org.junit.Test" : "org.junit.jupiter.api.Test";
            lines.add(outer + "@" + printer.typeName(host.types().type(annotation)));
        }
        String signature = outer + style.modifiers() + "void " + name + "()" + throwsClause(draft);
        lines.addAll(style.braceOnOwnLine() ? List.of(signature, outer + "{") : List.of(signature + " {"));
        String indent = outer + style.indent();
        AssertionStyle assertions = AssertionStyle.of(host, printer, expected);
        for (int i = 0; i < draft.driver().size(); i++) {
            Statement statement = draft.driver().statements().get(i);
            Check check = draft.checks().get(i);
            String code = layOut(statement, printer.statement(statement), check != null);
            expected.about(Text.oneLine(code));
            boolean opens = isResource(draft, i) && !isResource(draft, i - 1);
            boolean closes = isResource(draft, i) && !isResource(draft, i + 1);
            String further = isResource(draft, i) && !opens ? style.indent().repeat(2) : "";
            for (String line : isResource(draft, i)
                    ? List.of(further + (opens ? "try (" : "") + code + (closes ? ") {" : ";"))
                    : written(statement, code, check, assertions)) {
                for (String part : line.split("\n", -1)) {
                    lines.addAll(LineWrapper.wrap(
                            part.isBlank() ? "" : indent + part,
                            style.width(),
                            style.indent().repeat(2)));
                }
            }
            indent += closes ? style.indent() : "";
        }
        while (indent.length() > outer.length()) {
            indent = indent.substring(style.indent().length());
            lines.add(indent + "}");
        }
        return lines;
    }

    private static List<String> written(
            Statement statement, String code, @Nullable Check check, AssertionStyle assertions) {
        if (check instanceof Check.Returns returns) {
            return List.of(assertions.returns(statement.value(), code, returns.value()));
        }
        if (check instanceof Check.Throws raises) {
            return assertions.raises(code, raises.thrown());
        }
        return List.of(code + ";");
    }

    /** Resources in a row share one {@code try}. */
    private static boolean isResource(Draft draft, int statement) {
        Driver driver = draft.driver();
        return statement >= 0
                && statement < driver.size()
                && driver.statements().get(statement).role() == Statement.Role.RESOURCE;
    }

    /** Keeps the seed's line breaks in a statement of its shape; further lines become relative to the first. */
    private static String layOut(Statement statement, String code, boolean asserted) {
        Statement.Origin origin = statement.origin();
        boolean seedsShape =
                !asserted && statement.value().walk().allMatch(expr -> expr instanceof Hole || Exprs.fromSeed(expr));
        boolean hasBody = code.contains(";\n") || code.contains("\"\"\"") || code.contains("@Override");
        if (!seedsShape && !hasBody) {
            return Text.oneLine(code);
        }
        return origin == null || statement.value().walk().anyMatch(TestWriter::isNewBody)
                ? code
                : code.replace("\n" + origin.indent(), "\n");
    }

    private static boolean isNewBody(Expr expr) {
        Text text = Exprs.textOf(expr);
        return text != null && !text.fromSeed() && text.gaps().get(0).contains("\n");
    }

    private static String throwsClause(Draft draft) {
        Driver driver = draft.driver();
        TypeSystem types = driver.host().types();
        List<TypeMirror> thrown = new ArrayList<>();
        for (int i = 0; i < driver.size(); i++) {
            Statement statement = driver.statements().get(i);
            if (!(draft.checks().get(i) instanceof Check.Throws) || !AssertionStyle.takesLambdas(driver.host())) {
                thrownBy(statement.value().walk()).forEach(thrown::add);
            }
            if (statement.role() == Statement.Role.RESOURCE) {
                TypeSystem.classOf(Objects.requireNonNull(statement.target()).type())
                        .map(types::methodsOf)
                        .orElse(List.of())
                        .stream()
                        .filter(method -> method.getSimpleName().contentEquals("close"))
                        .forEach(close -> thrown.addAll(close.getThrownTypes()));
            }
        }
        List<TypeMirror> checked =
                thrown.stream().map(types::erasure).filter(types::isChecked).toList();
        if (checked.isEmpty()) {
            return "";
        }
        if (!checked.stream().allMatch(type -> types.isA(type, "java.lang.Exception"))) {
            return " throws Throwable";
        }
        String only = TypeSystem.nameOf(checked.get(0));
        boolean specific =
                checked.stream().allMatch(type -> TypeSystem.nameOf(type).equals(only))
                        && driver.host().imports().names(only)
                        && driver.host().file().text().contains("throws " + Imports.simpleName(only));
        return " throws " + (specific ? Imports.simpleName(only) : "Exception");
    }

    @SuppressWarnings("ReferenceEquality") // JavaParser's equals compares text, not place.
    private static int anchorOf(Driver driver) {
        Host host = driver.host();
        SeedTest seed = driver.seed();
        boolean declaredHere =
                seed != null && host.declaration().getMembers().stream().anyMatch(member -> member == seed.method());
        OptionalInt besideSeed =
                seed != null && declaredHere ? Anchors.after(host.file(), seed.method()) : OptionalInt.empty();
        return besideSeed.orElseGet(
                () -> Anchors.endOfClass(host.file(), host.declaration()).orElseThrow());
    }

    private static @Nullable Seed seedOf(Driver driver) {
        SeedTest seed = driver.seed();
        return seed == null
                ? null
                : new Seed(
                        seed.file().path(),
                        driver.host().className(),
                        seed.name(),
                        SourceFile.firstLine(seed.method()),
                        seed.file().linesOf(seed.method()));
    }
}
