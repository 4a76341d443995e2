package dev.offshoot.core.parent;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.patch.UpdatedValue;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Folders;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.Literals;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Seed;
import dev.offshoot.model.TestFile;
import dev.offshoot.worker.verify.hook.Seen;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An existing test that fails on the head, with its assertions on literals in the order of their text. */
record BrokenTest(String id, SourceFile file, String className, MethodDeclaration method, List<Equality> equalities) {
    private static final String SEEN = Seen.class.getName();
    private static final String COPY = "SeenByOffshoot";

    /** Empty unless its class declares it, on lines of its own, with no parameter and with such an assertion. */
    static Optional<BrokenTest> find(String id, Project project, String className, String methodName) {
        String path = ClassNames.topLevel(className).replace('.', '/') + ".java";
        for (BuildModule module : project.modules()) {
            for (Path root : module.testSourceRoots()) {
                Path source = root.resolve(path);
                if (Files.isRegularFile(source) && isInside(project, source)) {
                    return SourceFile.read(project.root(), source, module.encoding())
                            .flatMap(file -> in(id, file, className, methodName));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isInside(Project project, Path source) {
        try {
            return Folders.holds(project.root(), source);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Optional<BrokenTest> in(String id, SourceFile file, String className, String methodName) {
        boolean messageFirst = imports(file, "org.junit.Assert")
                || frameworkOf(file) == Framework.JUNIT3
                || frameworkOf(file) == Framework.JUNIT4;
        return file.unit()
                .findFirst(
                        MethodDeclaration.class,
                        method -> method.getNameAsString().equals(methodName)
                                && method.getParameters().isEmpty()
                                && isIn(method, className)
                                && file.endsItsLine(method)
                                && file.linesOf(method)
                                        .stripLeading()
                                        .startsWith(file.textOf(method)
                                                .lines()
                                                .findFirst()
                                                .orElseThrow()))
                .map(method -> new BrokenTest(
                        id,
                        file,
                        className,
                        method,
                        Stream.concat(
                                        Equality.inAnnotationOf(method).stream(),
                                        method.findAll(ExpressionStmt.class).stream()
                                                .flatMap(statement -> Equality.of(statement, messageFirst).stream()))
                                .filter(equality -> standsInsideOneLine(equality.literal()))
                                .sorted(Comparator.comparingInt(equality -> file.start(equality.literal())))
                                .toList()))
                .filter(test -> !test.equalities().isEmpty());
    }

    private static boolean isIn(MethodDeclaration method, String className) {
        return method.getParentNode().orElse(null) instanceof TypeDeclaration<?> type
                && type.getFullyQualifiedName().orElse("").equals(className.replace('$', '.'));
    }

    private static boolean standsInsideOneLine(Node literal) {
        return SourceFile.firstLine(literal) == SourceFile.lastLine(literal)
                && literal.getBegin().orElseThrow().column > 1;
    }

    private static Framework frameworkOf(SourceFile file) {
        if (imports(file, "org.testng.annotations")) {
            return Framework.TESTNG;
        }
        if (imports(file, "org.junit.jupiter")) {
            return Framework.JUPITER;
        }
        return imports(file, "junit.framework.TestCase") || !imports(file, "org.junit")
                ? Framework.JUNIT3
                : Framework.JUNIT4;
    }

    private static boolean imports(SourceFile file, String prefix) {
        return file.unit().getImports().stream()
                .anyMatch(declaration -> declaration.getNameAsString().startsWith(prefix));
    }

    TestFile testFile() {
        return new TestFile(file.path(), file.charset().name(), null);
    }

    /** A copy that goes on past each of these assertions, and tells what any of them refused. */
    NewTest observer() {
        Map<Integer, String> insertions = new TreeMap<>(Comparator.reverseOrder());
        insertions.put(file.end(method.getName()), COPY);
        for (int i = 0; i < equalities.size(); i++) {
            Equality equality = equalities.get(i);
            if (equality.aspect() == Equality.Aspect.THROWN_MESSAGE) {
                insertions.merge(file.end(equality.literal()), " + \"|(?s).*\"", String::concat);
                insertions.merge(file.start(equality.statement()), "{ try ", String::concat);
                insertions.merge(file.end(equality.statement()), watchingCatch(equality, i) + " }", String::concat);
                continue;
            }
            // An earlier link of a chain may fail before any value is seen.
            insertions.merge(
                    file.start(equality.statement()), "try { " + SEEN + ".value((Object) null); ", String::concat);
            if (equality.aspect() == Equality.Aspect.WHOLE) {
                insertions.merge(file.start(equality.actual()), SEEN + ".value(", String::concat);
                insertions.merge(file.end(equality.actual()), ")", String::concat);
            } else {
                insertions.merge(file.end(equality.actual()), watchingLink(equality.aspect()), String::concat);
            }
            insertions.merge(
                    file.end(equality.statement()),
                    " } catch (AssertionError refused" + i + COPY + ") { " + SEEN + ".refused(" + i + "); }",
                    String::concat);
        }
        var text = new StringBuilder(file.textOf(method));
        insertions.forEach((offset, code) -> text.insert(offset - file.start(method), code));
        return test(
                method.getNameAsString() + COPY,
                SourceFile.lastLine(method),
                text.toString(),
                List.of(),
                List.of(),
                NewTest.Form.METHOD);
    }

    /** A link of an AssertJ chain that always holds. */
    private static String watchingLink(Equality.Aspect aspect) {
        String object = "object" + COPY;
        String value =
                aspect == Equality.Aspect.TEXT ? object + ".toString()" : "((Throwable) " + object + ").getMessage()";
        return ".matches(" + object + " -> { " + SEEN + ".value(" + value + "); return true; })";
    }

    /** Passes the exception on, so that TestNG still judges its type. */
    private String watchingCatch(Equality equality, int index) {
        String thrown = "thrown" + COPY;
        return " catch (Throwable " + thrown + ") { if (!String.valueOf(" + SEEN + ".value(" + thrown
                + ".getMessage())).matches(" + file.textOf(equality.literal()) + ")) { " + SEEN + ".refused(" + index
                + "); } throw " + thrown + "; }";
    }

    /** The test with the values that its {@link #observer} refused; empty unless each can stand in for its literal. */
    Optional<NewTest> updated(List<String> refusals) {
        Map<Integer, Object> actual = new TreeMap<>();
        for (String refusal : refusals) {
            String[] parts = refusal.split(" ", 3);
            int index = Integer.parseInt(parts[0]);
            Object value = equalities.get(index).read(parts[1], parts[2]).orElse(null);
            if (value == null || !value.equals(actual.computeIfAbsent(index, any -> value))) {
                return Optional.empty();
            }
        }
        String old = file.linesOf(method);
        var source = new StringBuilder();
        List<ExpectedValue> values = new ArrayList<>();
        List<String> edits = new ArrayList<>();
        int done = 0;
        for (Map.Entry<Integer, Object> entry : actual.entrySet()) {
            Equality equality = equalities.get(entry.getKey());
            String before = file.textOf(equality.literal());
            String after = Literals.source(equality.type(), entry.getValue().toString());
            String subject = equality.subject(file);
            int start = offsetOf(equality.literal());
            source.append(old, done, start);
            values.add(UpdatedValue.of(
                    id + "-v" + (values.size() + 1),
                    entry.getValue(),
                    source.length(),
                    subject,
                    before,
                    equality.isTolerant()));
            source.append(after);
            done = start + before.length();
            edits.add("Before the change, `" + subject + "` was `" + before + "`.");
        }
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(test(
                        method.getNameAsString(),
                        SourceFile.firstLine(method) - 1,
                        source + old.substring(done),
                        values,
                        edits,
                        NewTest.Form.UPDATE));
    }

    /** In the method's whole lines, joined by {@code \n}. */
    private int offsetOf(Node node) {
        int offset = node.getBegin().orElseThrow().column - 1;
        for (int line = SourceFile.firstLine(method); line < SourceFile.firstLine(node); line++) {
            offset += file.line(line).length() + 1;
        }
        return offset;
    }

    private NewTest test(
            String name,
            int afterLine,
            String source,
            List<ExpectedValue> values,
            List<String> edits,
            NewTest.Form form) {
        var seed = new Seed(
                file.path(), className, method.getNameAsString(), SourceFile.firstLine(method), file.linesOf(method));
        return new NewTest(
                id,
                file.path(),
                className,
                name,
                frameworkOf(file),
                afterLine,
                source,
                List.of(),
                values,
                seed,
                edits,
                List.of(),
                List.of(),
                form,
                NewTest.OnParent.DIFFERENT);
    }
}
