package dev.offshoot.core.seed;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.source.SourceFile;
import java.util.List;
import java.util.Optional;

/**
 * Where and how a parameterized test takes one more row, with no existing line touched.
 *
 * @param open what stands before the first cell, indentation included
 * @param close what follows the last cell, the row's comma included
 */
public record RowTable(Cells cells, int afterLine, String open, String separator, String close) {
    private static final String KNOWN_CSV_ATTRIBUTES = "value|textBlock|delimiter(String)?|nullValues|useHeaders.*";

    /** What a cell may hold. */
    public enum Cells {
        EXPRESSIONS,
        CONSTANTS,
        CSV
    }

    /** Empty unless the test has one source of rows that is its alone, and whose last row starts a line. */
    public static Optional<RowTable> of(SourceFile file, MethodDeclaration test) {
        List<AnnotationExpr> sources = test.getAnnotations().stream()
                .filter(annotation -> annotation.getNameAsString().matches(".*(Value|Csv)Source"))
                .toList();
        if (sources.isEmpty()) {
            return Rows.providerOf(test)
                    .filter(name -> usersOf(name, file) == 1)
                    .flatMap(name -> provided(file, test));
        }
        List<Expression> rows = Rows.valuesOf(sources.get(0));
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        Expression last = rows.get(rows.size() - 1);
        return sources.get(0).getNameAsString().endsWith("ValueSource")
                ? beside(file, last, Cells.CONSTANTS, "", "", "")
                : csv(file, sources.get(0), last);
    }

    public String row(List<String> written) {
        return open + String.join(separator, written) + close;
    }

    private static long usersOf(String provider, SourceFile file) {
        return file.unit().findAll(MethodDeclaration.class).stream()
                .filter(method ->
                        Rows.providerOf(method).filter(provider::equals).isPresent())
                .count();
    }

    private static Optional<RowTable> provided(SourceFile file, MethodDeclaration test) {
        List<Expression> rows = Rows.provided(test);
        if (rows.isEmpty() || Rows.cellsOf(rows.get(rows.size() - 1)).isEmpty()) {
            return Optional.empty();
        }
        Expression last = rows.get(rows.size() - 1);
        List<Expression> cells = Rows.cellsOf(last);
        String open = file.text().substring(file.start(last), file.start(cells.get(0)));
        String close = file.text().substring(file.end(cells.get(cells.size() - 1)), file.end(last));
        return beside(file, last, Cells.EXPRESSIONS, Text.oneLine(open), ", ", Text.oneLine(close));
    }

    private static Optional<RowTable> csv(SourceFile file, AnnotationExpr source, Expression last) {
        String delimiter = Rows.delimiterOf(source);
        if (!(Constants.literalOf(last) instanceof String text)
                || !delimiter.matches("[,;|]")
                || !source.findAll(MemberValuePair.class).stream()
                        .allMatch(pair -> pair.getNameAsString().matches(KNOWN_CSV_ATTRIBUTES))) {
            return Optional.empty();
        }
        String separator =
                (text.contains(" " + delimiter) ? " " : "") + delimiter + (text.contains(delimiter + " ") ? " " : "");
        if (!last.isTextBlockLiteralExpr()) {
            return beside(file, last, Cells.CSV, "\"", separator, "\"");
        }
        int end = SourceFile.lastLine(last);
        String lastRow = file.line(file.line(end).strip().startsWith("\"\"\"") ? end - 1 : end);
        String indent =
                lastRow.substring(0, lastRow.length() - lastRow.stripLeading().length());
        return Optional.of(new RowTable(Cells.CSV, end - 1, indent, separator, ""));
    }

    /** After the last row if that has its comma; else before it, and before any comment on it. */
    private static Optional<RowTable> beside(
            SourceFile file, Expression last, Cells cells, String open, String separator, String close) {
        String indent = file.indentOf(last);
        boolean inAList = last.getParentNode()
                .filter(list -> list instanceof ArrayInitializerExpr
                        || (list instanceof MethodCallExpr call
                                && call.getNameAsString().matches("of|asList")))
                .isPresent();
        if (!inAList || last.getBegin().orElseThrow().column != indent.length() + 1) {
            return Optional.empty();
        }
        int afterLine = SourceFile.lastLine(last);
        if (!file.line(afterLine).substring(last.getEnd().orElseThrow().column).matches(",\\s*(//.*)?")) {
            afterLine = SourceFile.firstLine(last) - 1;
            while (file.line(afterLine).strip().startsWith("//")) {
                afterLine--;
            }
        }
        return Optional.of(new RowTable(cells, afterLine, indent + open, separator, close + ","));
    }
}
