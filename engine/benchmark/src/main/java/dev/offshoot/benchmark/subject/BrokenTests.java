package dev.offshoot.benchmark.subject;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Range;
import com.github.javaparser.ast.body.MethodDeclaration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes out of an old release's tests those that the new one breaks. */
public final class BrokenTests {
    private BrokenTests() {}

    /** Takes {@code Class} or {@code Class#method}, and refuses one that is not there. */
    public static void remove(String test, Map<String, byte[]> sources) {
        String className = test.replaceFirst("#.*", "");
        boolean found = false;
        for (String path : sources.keySet().stream()
                .filter(name -> name.endsWith("/" + className + ".java"))
                .toList()) {
            byte[] old = sources.remove(path);
            if (test.equals(className)) {
                found = true;
            } else {
                byte[] rest = without(test.substring(className.length() + 1), Objects.requireNonNull(old));
                found |= rest.length < old.length;
                sources.put(path, rest);
            }
        }
        if (!found) {
            throw new IllegalArgumentException("The release has no test " + test + ": mend libraries.json.");
        }
    }

    /** In Latin-1 every byte is a character, so all else stays as it is, whatever its encoding. */
    private static byte[] without(String method, byte[] source) {
        String text = new String(source, ISO_8859_1);
        List<Range> ranges = new JavaParser(
                        new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.RAW))
                .parse(text).getResult().stream()
                        .flatMap(unit -> unit
                                .findAll(
                                        MethodDeclaration.class,
                                        declared -> declared.getNameAsString().equals(method))
                                .stream())
                        .flatMap(declared -> declared.getRange().stream())
                        .toList();
        List<String> lines = List.of(text.split("(?<=\n)", -1));
        return IntStream.rangeClosed(1, lines.size())
                .filter(line -> ranges.stream().noneMatch(range -> range.begin.line <= line && line <= range.end.line))
                .mapToObj(line -> lines.get(line - 1))
                .collect(Collectors.joining())
                .getBytes(ISO_8859_1);
    }
}
