package dev.offshoot.core.driver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The code of a node around its children.
 *
 * @param gaps what stands before, between and after the children: one more than there are children
 * @param imports what the gaps name, in the form of {@link Imports}
 * @param bound whether it names a member of its test class or a field that is not public, and so cannot move
 * @param fromSeed whether the seed wrote it here
 */
public record Text(List<String> gaps, Set<String> imports, boolean bound, boolean fromSeed) {

    public static Text of(List<String> gaps, Set<String> imports) {
        return new Text(gaps, imports, false, false);
    }

    public static Text of(String code, Set<String> imports) {
        return of(List.of(code), imports);
    }

    /** A list in brackets: what opens it, commas, and what closes it. */
    public static List<String> listGaps(String open, int size, String close) {
        if (size == 0) {
            return List.of(open.stripTrailing() + close.stripLeading());
        }
        List<String> gaps = new ArrayList<>(List.of(open));
        gaps.addAll(Collections.nCopies(size - 1, ", "));
        gaps.add(close);
        return List.copyOf(gaps);
    }

    /** The same code on one line, as something that the seed did not write. */
    public Text borrowed() {
        return new Text(gaps.stream().map(Text::oneLine).toList(), imports, bound, false);
    }

    public static String oneLine(String code) {
        return code.replaceAll("(?m)(^|\\s)//[^\"\n]*$", "")
                .replaceAll("\\s*\n\\s*(?=[.,)])|(?<=[(.])\\s*\n\\s*", "")
                .replaceAll("\\s*\n\\s*", " ");
    }
}
