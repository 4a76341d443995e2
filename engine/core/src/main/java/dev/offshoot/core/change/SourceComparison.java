package dev.offshoot.core.change;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** Pairs each member of the files that a commit touched with what it was before, wherever that was. */
final class SourceComparison {
    private final Map<String, Set<Integer>> lines = new TreeMap<>();
    private final List<Unpaired> files = new ArrayList<>();

    private record Unpaired(String path, List<Member> before, List<Member> after) {}

    /** A file that is missing on one side has no bytes there. */
    void add(String oldPath, byte[] before, String path, byte[] after) {
        Optional<List<Member>> old = Members.of(oldPath, decode(before));
        Optional<List<Member>> now = Members.of(path, decode(after));
        if (old.isEmpty() || now.isEmpty()) {
            compareText(path, before, after);
            return;
        }
        Unpaired file = new Unpaired(path, new ArrayList<>(old.get()), new ArrayList<>(now.get()));
        pair(file, (a, b) -> a.name().equals(b.name()) && a.code().equals(b.code()));
        pair(file, (a, b) -> a.name().equals(b.name()) && a.parameters().equals(b.parameters()));
        files.add(file);
    }

    Change change() {
        Set<List<String>> gone = new HashSet<>();
        files.forEach(file -> file.before().forEach(member -> gone.add(member.code())));
        for (Unpaired file : files) {
            file.after().removeIf(moved -> gone.contains(moved.code()));
            pair(file, (a, b) -> a.name().equals(b.name()));
            pair(file, SourceComparison::sameBody);
            file.after()
                    .forEach(added -> linesOf(file.path()).addAll(TokenDiff.changedLines(List.of(), added.tokens())));
        }
        lines.values().removeIf(Set::isEmpty);
        return new Change(lines);
    }

    private void pair(Unpaired file, BiPredicate<Member, Member> same) {
        for (Member member : List.copyOf(file.after())) {
            file.before().stream()
                    .filter(old -> same.test(old, member))
                    .min(Comparator.comparingInt(
                            old -> changedLines(old, member).size()))
                    .ifPresent(old -> {
                        file.before().remove(old);
                        file.after().remove(member);
                        linesOf(file.path()).addAll(changedLines(old, member));
                    });
        }
    }

    private static Set<Integer> changedLines(Member before, Member after) {
        return before.code().equals(after.code()) ? Set.of() : TokenDiff.changedLines(before.tokens(), after.tokens());
    }

    /** As after a method is renamed. */
    private static boolean sameBody(Member before, Member after) {
        List<String> body = body(before);
        return body.size() > 2 && body.equals(body(after));
    }

    private static List<String> body(Member member) {
        return member.code().stream().dropWhile(text -> !text.equals("{")).toList();
    }

    private void compareText(String path, byte[] before, byte[] after) {
        for (Edit edit :
                new HistogramDiff().diff(RawTextComparator.WS_IGNORE_ALL, new RawText(before), new RawText(after))) {
            for (int index = edit.getBeginB(); index < edit.getEndB(); index++) {
                linesOf(path).add(index + 1);
            }
        }
    }

    private Set<Integer> linesOf(String path) {
        return lines.computeIfAbsent(path, any -> new TreeSet<>());
    }

    /** The build, which knows the encoding, has not run yet. Any single-byte guess keeps tokens and lines apart. */
    private static String decode(byte[] bytes) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            return new String(bytes, StandardCharsets.ISO_8859_1);
        }
    }
}
