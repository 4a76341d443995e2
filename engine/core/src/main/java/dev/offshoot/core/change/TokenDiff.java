package dev.offshoot.core.change;

import dev.offshoot.core.change.Member.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.Sequence;
import org.eclipse.jgit.diff.SequenceComparator;

/**
 * The lines on which two versions of a member differ. Statements are compared before tokens: tokens alone repeat so much
 * that a new statement would be matched piecemeal against its neighbours.
 */
final class TokenDiff {
    private static final Set<String> ENDS_A_STATEMENT = Set.of(";", "{", "}");

    private TokenDiff() {}

    static Set<Integer> changedLines(List<Token> before, List<Token> after) {
        List<List<Token>> old = statements(before);
        List<List<Token>> now = statements(after);
        Set<Integer> lines = new TreeSet<>();
        for (Edit edit :
                diff(old, now, statement -> statement.stream().map(Token::text).toList())) {
            if (edit.getLengthA() == edit.getLengthB()) {
                for (int i = 0; i < edit.getLengthB(); i++) {
                    compareStatements(old.get(edit.getBeginA() + i), now.get(edit.getBeginB() + i), lines);
                }
            } else if (edit.getType() == Edit.Type.DELETE) {
                markWhereDeleted(before, after, inTokens(edit, old, now), lines);
            } else {
                now.subList(edit.getBeginB(), edit.getEndB()).forEach(statement -> mark(statement, lines));
            }
        }
        return lines;
    }

    private static void compareStatements(List<Token> before, List<Token> after, Set<Integer> lines) {
        for (Edit edit : diff(before, after, Token::text)) {
            mark(after.subList(edit.getBeginB(), edit.getEndB()), lines);
            if (edit.getType() == Edit.Type.DELETE && !markWhereDeleted(before, after, edit, lines)) {
                lines.add(after.get(Math.max(0, edit.getBeginB() - 1)).line());
            }
        }
    }

    /** Marks the neighbours that shared a line with deleted tokens, and tells whether there were any. */
    private static boolean markWhereDeleted(List<Token> before, List<Token> after, Edit edit, Set<Integer> lines) {
        boolean left = edit.getBeginB() > 0 && sameLineAsPrevious(before, edit.getBeginA());
        boolean right = edit.getEndB() < after.size() && sameLineAsPrevious(before, edit.getEndA());
        if (left) {
            lines.add(after.get(edit.getBeginB() - 1).line());
        }
        if (right) {
            lines.add(after.get(edit.getEndB()).line());
        }
        return left || right;
    }

    private static boolean sameLineAsPrevious(List<Token> tokens, int index) {
        return index > 0
                && index < tokens.size()
                && tokens.get(index).line() == tokens.get(index - 1).line();
    }

    private static Edit inTokens(Edit edit, List<List<Token>> old, List<List<Token>> now) {
        int at = tokensBefore(now, edit.getBeginB());
        return new Edit(tokensBefore(old, edit.getBeginA()), tokensBefore(old, edit.getEndA()), at, at);
    }

    private static int tokensBefore(List<List<Token>> statements, int index) {
        return statements.subList(0, index).stream().mapToInt(List::size).sum();
    }

    private static void mark(List<Token> tokens, Set<Integer> lines) {
        tokens.forEach(token -> lines.add(token.line()));
    }

    private static List<List<Token>> statements(List<Token> tokens) {
        List<List<Token>> statements = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < tokens.size(); i++) {
            if (ENDS_A_STATEMENT.contains(tokens.get(i).text()) || i == tokens.size() - 1) {
                statements.add(tokens.subList(start, i + 1));
                start = i + 1;
            }
        }
        return statements;
    }

    private static <T> EditList diff(List<T> before, List<T> after, Function<T, Object> key) {
        return new HistogramDiff()
                .diff(
                        new ByEquality(),
                        new Keys(before.stream().map(key).toList()),
                        new Keys(after.stream().map(key).toList()));
    }

    private static final class Keys extends Sequence {
        private final List<Object> keys;

        Keys(List<Object> keys) {
            this.keys = keys;
        }

        @Override
        public int size() {
            return keys.size();
        }
    }

    private static final class ByEquality extends SequenceComparator<Keys> {
        @Override
        public boolean equals(Keys a, int inA, Keys b, int inB) {
            return a.keys.get(inA).equals(b.keys.get(inB));
        }

        @Override
        public int hash(Keys sequence, int index) {
            return sequence.keys.get(index).hashCode();
        }
    }
}
