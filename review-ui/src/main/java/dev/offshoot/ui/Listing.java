package dev.offshoot.ui;

import dev.offshoot.model.ChangedFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A source of the product, coloured once, from which pages show parts. */
public final class Listing {
    private static final int CONTEXT = 3;
    /** Of a longer method only the surroundings of the lines in question are shown. */
    private static final int FARTHEST = 60;

    private final List<List<Line.Span>> lines;
    private final List<ChangedFile.Method> methods;

    public Listing(String source, List<ChangedFile.Method> methods) {
        lines = Highlighter.lines(source, new BitSet(), new BitSet());
        this.methods = methods;
    }

    public List<Line> whole() {
        return IntStream.rangeClosed(1, lines.size())
                .mapToObj(number -> new Line(Line.Kind.PLAIN, number, lines.get(number - 1)))
                .toList();
    }

    /** The methods that hold some lines. */
    public List<ChangedFile.Method> methodsAt(Set<Integer> numbers) {
        return methods.stream()
                .filter(method -> numbers.stream().anyMatch(method::holds))
                .toList();
    }

    /** Some lines, each within its method, with the others left out. */
    public List<Line> around(Set<Integer> numbers, IntFunction<Line.Kind> kinds) {
        var shown = new BitSet();
        for (int number : numbers) {
            if (number < 1 || number > lines.size()) {
                continue;
            }
            Optional<ChangedFile.Method> method =
                    methods.stream().filter(one -> one.holds(number)).findFirst();
            int first = method.map(one -> Math.max(one.firstLine(), number - FARTHEST))
                    .orElse(number - CONTEXT);
            int last = method.map(one -> Math.min(one.lastLine(), number + FARTHEST))
                    .orElse(number + CONTEXT);
            shown.set(Math.max(1, first), Math.min(lines.size(), last) + 1);
        }
        List<Line> excerpt = new ArrayList<>();
        int previous = -1;
        for (int number : shown.stream().toArray()) {
            int hidden = previous < 0 ? 0 : number - previous - 1;
            if (hidden > 1) {
                excerpt.add(Line.of(Line.Kind.GAP, Words.count(hidden, "line") + " not shown"));
            }
            IntStream.rangeClosed(hidden == 1 ? number - 1 : number, number)
                    .forEach(each -> excerpt.add(new Line(kinds.apply(each), each, lines.get(each - 1))));
            previous = number;
        }
        return excerpt;
    }
}
