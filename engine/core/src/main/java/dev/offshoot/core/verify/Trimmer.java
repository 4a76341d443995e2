package dev.offshoot.core.verify;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import dev.offshoot.core.patch.EditWords;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Import;
import dev.offshoot.model.NewTest;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Takes from a test the one assertion that varies, so that the others need not be lost with it. */
final class Trimmer {
    private static final String OPENING = "class T { ";

    private Trimmer() {}

    /** Empty if no assertion stands on that line of the test's source, or if none would be left. */
    static Optional<NewTest> without(NewTest test, int line) {
        if (test.form() != NewTest.Form.METHOD || test.values().size() < 2) {
            return Optional.empty();
        }
        return SourceFile.parse(test.path(), OPENING + test.source() + "\n}", StandardCharsets.UTF_8)
                .flatMap(file -> file.unit()
                        .findFirst(MethodDeclaration.class)
                        .flatMap(method -> method.findFirst(ExpressionStmt.class, found -> isCallOn(found, line)))
                        .flatMap(call ->
                                cut(test, file.start(call) - OPENING.length(), file.end(call) - OPENING.length())));
    }

    private static boolean isCallOn(ExpressionStmt statement, int line) {
        return statement.getExpression().isMethodCallExpr()
                && statement.getParentNode().orElse(null) instanceof BlockStmt block
                && block.getStatements().size() > 1
                && SourceFile.firstLine(statement) <= line
                && line <= SourceFile.lastLine(statement);
    }

    private static Optional<NewTest> cut(NewTest test, int start, int end) {
        String old = test.source();
        int from = old.lastIndexOf('\n', start) + 1;
        int to = old.indexOf('\n', end) + 1;
        List<ExpectedValue> values = test.values().stream()
                .filter(value -> value.end() <= from || value.start() >= to)
                .map(value -> value.start() >= to ? value.shifted(from - to) : value)
                .toList();
        if (to == 0
                || !(old.substring(from, start) + old.substring(end, to)).isBlank()
                || values.isEmpty()
                || values.size() == test.values().size()) {
            return Optional.empty();
        }
        String source = old.substring(0, from) + old.substring(to);
        List<Import> imports =
                test.imports().stream().filter(needed -> uses(source, needed)).toList();
        // Which assertion killed a mutant is not known, so none is claimed.
        NewTest shorter = test.withSource(source, imports, values).withKills(List.of());
        return Optional.of(shorter.withEdits(EditWords.leftOf(test, shorter)));
    }

    private static boolean uses(String source, Import needed) {
        String name = needed.statement().strip().replaceAll("(?s).*\\.|;", "");
        return name.equals("*")
                || Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
                        .matcher(source)
                        .find();
    }
}
