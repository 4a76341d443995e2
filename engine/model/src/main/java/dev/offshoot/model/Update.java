package dev.offshoot.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a {@link NewTest.Form#UPDATE}. Whatever the report says, nothing but literals can change. */
final class Update {
    private static final String QUOTED = "\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)++'";
    private static final String NUMBER = "\\.?\\d[\\w.]*+(?:(?<=[eEpP])[+-]\\w++)?";
    private static final Pattern LITERAL = Pattern.compile(QUOTED + "|(?:- *+)?" + NUMBER);

    /** A comment, a text block, a literal or a name. One that is left open runs to the end. */
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+(?:\"\"\")?|" + QUOTED + "|[\"'].*|"
                    + NUMBER + "|\\p{javaJavaIdentifierPart}++",
            Pattern.DOTALL);

    private Update() {}

    /**
     * One that is switched off leaves the test as it is, with a comment that gives the values. To disable the test
     * would weaken it, and to run it would show whether they are true.
     */
    static Patch.Placement write(Insertions file, NewTest test, Variant variant) {
        Seed seed = test.seed();
        if (seed == null
                || seed.source().contains("\r")
                || !test.imports().isEmpty()
                || test.values().isEmpty()) {
            throw misfit(test);
        }
        String old = seed.source();
        file.requireLines(test.afterLine(), old.lines().toList());
        String reason = variant.offReason();
        String opening = old.substring(0, old.length() - old.stripLeading().length()) + "// ";
        List<String> comments = new ArrayList<>();
        if (reason != null) {
            comments.add(opening + reason.replaceAll("[\\\\\\p{Cntrl}]", " "));
        }
        BitSet insideTokens = new BitSet();
        TOKEN.matcher(old).results().forEach(token -> insideTokens.set(token.start() + 1, token.end()));
        int done = 0;
        int doneInOld = 0;
        for (ExpectedValue value : test.values().stream()
                .sorted(Comparator.comparingInt(ExpectedValue::start))
                .toList()) {
            int gap = value.start() - done;
            if (value.start() < done
                    || value.end() < value.start()
                    || value.type().closed()
                    || !old.regionMatches(doneInOld, test.source(), done, gap)) {
                throw misfit(test);
            }
            Matcher literal = LITERAL.matcher(old).region(doneInOld + gap, old.length());
            int lineStart = old.lastIndexOf('\n', doneInOld + gap) + 1;
            // What lies between two strings looks like one, and a value in its place would be code.
            if (!literal.lookingAt()
                    || literal.start() == lineStart
                    || insideTokens.get(literal.start())
                    || insideTokens.get(literal.end())) {
                throw misfit(test);
            }
            String code = Literals.source(value.type(), variant.values().getOrDefault(value.id(), value.value()));
            if (reason == null) {
                int line = test.afterLine()
                        + 1
                        + (int) old.substring(0, lineStart).lines().count();
                file.replace(line, old.substring(lineStart, literal.start()), literal.group(), code);
            } else {
                comments.add(opening + "Proposed in place of " + literal.group() + ": " + code);
            }
            done = value.end();
            doneInOld = literal.end();
        }
        if (done > test.source().length()
                || !old.substring(doneInOld).equals(test.source().substring(done))) {
            throw misfit(test);
        }
        int first = file.add(test.afterLine(), comments);
        return new Patch.Placement(
                test.path(), first, first + comments.size() + (int) old.lines().count() - 1);
    }

    private static FormatException misfit(NewTest test) {
        return new FormatException("Test " + test.id() + " is an update, but changes more than its seed's literals.");
    }
}
