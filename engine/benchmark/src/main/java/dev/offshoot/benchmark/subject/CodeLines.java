package dev.offshoot.benchmark.subject;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells lines of code by their text alone, so that the score owes nothing to the engine's own idea of a change. */
public final class CodeLines {
    private CodeLines() {}

    /** The numbers of the lines that are new. Layout, comments, {@code final} and moves are no change. */
    public static Set<Integer> changed(byte[] before, byte[] after) {
        List<String> all = linesOf(after).map(CodeLines::codeIn).toList();
        List<Integer> numbers = IntStream.rangeClosed(1, all.size())
                .filter(number -> !all.get(number - 1).isEmpty())
                .boxed()
                .toList();
        List<AbstractDelta<String>> edits = DiffUtils.diff(
                        linesOf(before)
                                .map(CodeLines::codeIn)
                                .filter(Predicate.not(String::isEmpty))
                                .toList(),
                        all.stream().filter(Predicate.not(String::isEmpty)).toList())
                .getDeltas();
        List<String> gone = edits.stream()
                .flatMap(edit -> edit.getSource().getLines().stream())
                .collect(Collectors.toCollection(ArrayList::new));
        Set<Integer> changed = new TreeSet<>();
        for (AbstractDelta<String> edit : edits) {
            for (int i = 0; i < edit.getTarget().size(); i++) {
                if (!gone.remove(edit.getTarget().getLines().get(i))) {
                    changed.add(numbers.get(edit.getTarget().getPosition() + i));
                }
            }
        }
        return changed;
    }

    /** How many a patch adds, imports too. */
    public static long addedBy(byte[] patch) {
        return linesOf(patch)
                .filter(line -> line.startsWith("+")
                        && !line.startsWith("+++")
                        && !codeIn(line.substring(1)).isEmpty())
                .count();
    }

    private static Stream<String> linesOf(byte[] text) {
        return new String(text, ISO_8859_1).lines();
    }

    private static String codeIn(String line) {
        String code = line.replaceAll("\\bfinal\\b|/\\*.*?\\*/", "").replaceAll("\\s", "");
        return code.matches("(/?\\*|//).*") ? "" : code;
    }
}
