package dev.offshoot.core.change;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Range;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithJavadoc;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.javadoc.Javadoc;
import com.github.javaparser.javadoc.JavadocBlockTag;
import dev.offshoot.model.ChangedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The methods that hold changed lines, as a reviewer reads them. */
public final class ChangedMethods {
    private static final int LONGEST_JAVADOC = 2_000;
    private static final Set<JavadocBlockTag.Type> TELLING = Set.of(
            JavadocBlockTag.Type.PARAM,
            JavadocBlockTag.Type.RETURN,
            JavadocBlockTag.Type.THROWS,
            JavadocBlockTag.Type.EXCEPTION);

    private ChangedMethods() {}

    /** None for a source that does not parse. */
    public static List<ChangedFile.Method> in(String source, Set<Integer> changed) {
        var configuration = new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.RAW);
        List<ChangedFile.Method> methods = new ArrayList<>();
        new JavaParser(configuration)
                .parse(source)
                .getResult()
                .ifPresent(unit -> unit.walk(node -> {
                    if ((node instanceof CallableDeclaration<?> || node instanceof CompactConstructorDeclaration)
                            && node instanceof NodeWithSimpleName<?> named
                            && node instanceof NodeWithJavadoc<?> documented) {
                        Range range = node.getRange().orElseThrow();
                        if (IntStream.rangeClosed(range.begin.line, range.end.line)
                                .anyMatch(changed::contains)) {
                            methods.add(new ChangedFile.Method(
                                    named.getNameAsString(),
                                    range.begin.line,
                                    range.end.line,
                                    documented
                                            .getJavadoc()
                                            .map(ChangedMethods::plain)
                                            .orElse("")));
                        }
                    }
                }));
        return methods;
    }

    private static String plain(Javadoc javadoc) {
        Stream<String> tags = javadoc.getBlockTags().stream()
                .filter(tag -> TELLING.contains(tag.getType()))
                .map(tag -> switch (tag.getType()) {
                            case PARAM -> "";
                            case RETURN -> "Returns ";
                            default -> "Throws ";
                        }
                        + tag.getName().map(name -> "{@code " + name + "} ").orElse("")
                        + tag.getContent().toText());
        String text = Stream.concat(
                        Stream.of(javadoc.getDescription().toText().split("(?i)</?(p|li|tr|pre)>", -1)), tags)
                .map(ChangedMethods::withoutMarkup)
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(Collectors.joining("\n"));
        return text.length() > LONGEST_JAVADOC ? text.substring(0, LONGEST_JAVADOC) + "…" : text;
    }

    private static String withoutMarkup(String html) {
        String[] parts = html.replace('`', '\'')
                .replaceAll("\\{@inheritDoc\\s*}", "")
                .replaceAll("\\{@\\w+\\s+#?([^}]*)}", "`$1`")
                .split("`", -1);
        // Within an inline tag, an angle bracket is only that.
        for (int i = 0; i < parts.length; i += 2) {
            parts[i] = parts[i].replaceAll("(?i)</?(code|tt)>", "`")
                    .replaceAll("</?\\p{Alpha}[^<>]*>", "")
                    .replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&quot;", "\"")
                    .replace("&amp;", "&");
        }
        return String.join("`", parts).replaceAll("\\s+", " ").strip();
    }
}
