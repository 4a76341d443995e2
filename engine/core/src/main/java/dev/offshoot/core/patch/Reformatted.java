package dev.offshoot.core.patch;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.Choice;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Import;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes over from a formatted file what the formatter did to our methods and imports, and nothing else. A method whose
 * code it changed, beyond white space, stays as it was.
 */
public final class Reformatted {
    private static final String BLANK_LINE = "\n";

    private final TestFile file;
    private final SourceFile formatted;
    private final List<NewTest> tests;
    private final List<String> lines;
    private final BitSet ours = new BitSet();
    private final Map<String, Integer> importLines = new HashMap<>();
    private final List<String> before;

    /**
     * @param original the file without the patch
     * @param tests those of the file that are methods
     */
    public Reformatted(TestFile file, String original, SourceFile formatted, List<NewTest> tests) {
        this.file = file;
        this.formatted = formatted;
        this.tests = tests;
        this.lines = formatted.text().lines().toList();
        tests.forEach(test -> methodOf(test).ifPresent(method -> {
            int first = SourceFile.firstLine(method) - 1;
            ours.set(first > 0 && lines.get(first - 1).isBlank() ? first - 1 : first, SourceFile.lastLine(method));
        }));
        tests.stream().flatMap(Reformatted::importsOf).forEach(needed -> {
            int at = lines.indexOf(needed.statement());
            if (at >= 0) {
                importLines.put(needed.statement(), at);
                ours.set(at);
            }
        });
        this.before = file.skeleton() == null
                ? original.lines().toList()
                : IntStream.range(0, lines.size())
                        .filter(line -> !ours.get(line))
                        .mapToObj(lines::get)
                        .toList();
    }

    /** A file that the patch creates is ours as a whole. */
    public TestFile file() {
        if (!takesSkeleton()) {
            return file;
        }
        String ending = formatted.text().contains("\r\n") ? "\r\n" : "\n";
        return new TestFile(file.path(), file.charset(), String.join(ending, before) + ending);
    }

    public NewTest of(NewTest test) {
        MethodDeclaration method = methodOf(test).orElse(null);
        if (method == null || (file.skeleton() != null && !takesSkeleton())) {
            return test;
        }
        String source = formatted.linesOf(method);
        // In a file that is not formatted itself, the neighbours' indentation comes first.
        boolean fits = takesSkeleton() || test.source().startsWith(formatted.indentOf(method) + firstOf(source));
        String kept = fits && dense(source).equals(dense(test.source())) ? source : test.source();
        List<Import> imports = new ArrayList<>(placed(test.imports()));
        importsOf(test).flatMap(needed -> separatorOf(needed).stream()).limit(1).forEach(imports::add);
        List<ExpectedValue> values = test.values().stream()
                .map(value -> moved(value, test.source(), kept, this::placed))
                .toList();
        return test.withSource(kept, imports, values)
                .withAfterLine(takesSkeleton() ? linesAbove(SourceFile.firstLine(method) - 1) : test.afterLine());
    }

    private boolean takesSkeleton() {
        return file.skeleton() != null
                && tests.stream().allMatch(test -> methodOf(test).isPresent());
    }

    private Optional<MethodDeclaration> methodOf(NewTest test) {
        String owner = Imports.simpleName(test.className().replace('$', '.'));
        return formatted
                .unit()
                .findFirst(
                        MethodDeclaration.class,
                        method -> method.getNameAsString().equals(test.name())
                                && method.getParentNode().orElse(null) instanceof ClassOrInterfaceDeclaration type
                                && type.getNameAsString().equals(owner));
    }

    /** The same test in a text that differs only in white space. */
    static NewTest respaced(NewTest test, String source) {
        return test.withSource(
                source,
                test.imports(),
                test.values().stream()
                        .map(value -> moved(value, test.source(), source, imports -> imports))
                        .toList());
    }

    private static ExpectedValue moved(
            ExpectedValue value, String from, String to, UnaryOperator<List<Import>> placed) {
        return new ExpectedValue(
                value.id(),
                value.type(),
                samePlace(from, value.start(), to),
                samePlace(from, value.end() - 1, to) + 1,
                value.subject(),
                value.value(),
                value.choices().stream()
                        .map(choice -> new Choice(choice.value(), choice.source(), placed.apply(choice.imports())))
                        .toList(),
                value.decoys(),
                value.opaque(),
                value.causes());
    }

    private List<Import> placed(List<Import> imports) {
        return imports.stream()
                .map(needed -> new Import(needed.statement(), anchorOf(needed)))
                .toList();
    }

    private int anchorOf(Import needed) {
        Integer at = importLines.get(needed.statement());
        if (at == null) {
            // A choice that is not written goes with the others of its kind.
            return takesSkeleton()
                    ? importLines.entrySet().stream()
                            .filter(other -> isStatic(other.getKey()) == isStatic(needed.statement()))
                            .mapToInt(other -> linesAbove(other.getValue()))
                            .min()
                            .orElse(needed.afterLine())
                    : needed.afterLine();
        }
        if (takesSkeleton()) {
            return linesAbove(at);
        }
        int above = ours.previousClearBit(at);
        boolean opensGroup = above > 0 && lines.get(above).isBlank();
        int anchor = above < 0 ? -1 : before.indexOf(lines.get(opensGroup ? above - 1 : above)) + 1;
        if (anchor <= 0 || !before.get(anchor - 1).matches("(import|package) .*")) {
            return needed.afterLine();
        }
        // A patch writes a blank line after static imports and before any others.
        boolean pastBlank = opensGroup && (isStatic(needed.statement()) || !isInOwnGroup(at));
        return anchor + (pastBlank && before.get(anchor).isBlank() ? 1 : 0);
    }

    /** The blank line that parts a new group of imports from the file's own. */
    private Optional<Import> separatorOf(Import needed) {
        return Optional.ofNullable(importLines.get(needed.statement()))
                .filter(at -> file.skeleton() == null && isInOwnGroup(at))
                .map(at -> new Import(BLANK_LINE, anchorOf(needed)));
    }

    private boolean isInOwnGroup(int at) {
        int above = ours.previousClearBit(at);
        return above >= 0
                && lines.get(above).isBlank()
                && lines.get(ours.nextClearBit(at)).isBlank();
    }

    private int linesAbove(int index) {
        return index - ours.get(0, index).cardinality();
    }

    private static Stream<Import> importsOf(NewTest test) {
        Stream<Import> ofValues = test.values().stream()
                .flatMap(value ->
                        value.choices().stream().filter(choice -> choice.value().equals(value.value())))
                .flatMap(choice -> choice.imports().stream());
        return Stream.concat(test.imports().stream(), ofValues);
    }

    private static boolean isStatic(String statement) {
        return statement.startsWith("import static ");
    }

    /** The offset of the same character in a text that differs only in white space. */
    private static int samePlace(String from, int offset, String to) {
        return IntStream.range(0, to.length())
                .filter(at -> !Character.isWhitespace(to.charAt(at)))
                .skip(dense(from.substring(0, offset)).length())
                .findFirst()
                .orElseThrow();
    }

    private static String dense(String code) {
        return code.replaceAll("\\p{javaWhitespace}", "");
    }

    private static char firstOf(String code) {
        return code.strip().charAt(0);
    }
}
