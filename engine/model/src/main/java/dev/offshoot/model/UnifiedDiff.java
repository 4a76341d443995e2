package dev.offshoot.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.List;

/** Writes one file's part of a diff, as git does. */
final class UnifiedDiff {

    private static final int CONTEXT = 3;

    private UnifiedDiff() {}

    /** Takes the lines of {@link Insertions#diffLines()}. */
    static byte[] of(String path, boolean created, List<String> lines) {
        String before = quoted("a/" + path);
        String after = quoted("b/" + path);
        String nameEnd = path.contains(" ") ? "\t\n" : "\n";
        StringBuilder out = new StringBuilder("diff --git " + before + " " + after + "\n")
                .append(created ? "new file mode 100644\n--- /dev/null\n" : "--- " + before + nameEnd)
                .append("+++ " + after + nameEnd);
        BitSet shown = new BitSet();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).startsWith(" ")) {
                shown.set(Math.max(0, i - CONTEXT), Math.min(lines.size(), i + CONTEXT + 1));
            }
        }
        int from = shown.nextSetBit(0);
        while (from >= 0) {
            int to = shown.nextClearBit(from);
            out.append("@@ -" + range(lines, from, to, "+") + " +" + range(lines, from, to, "-") + " @@\n");
            for (String line : lines.subList(from, to)) {
                out.append(line).append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
            }
            from = shown.nextSetBit(to);
        }
        return out.toString().getBytes(ISO_8859_1);
    }

    private static String range(List<String> lines, int from, int to, String otherSide) {
        long above = lines.subList(0, from).stream()
                .filter(line -> !line.startsWith(otherSide))
                .count();
        long count = lines.subList(from, to).stream()
                .filter(line -> !line.startsWith(otherSide))
                .count();
        return (count == 0 ? above : above + 1) + "," + count;
    }

    private static String quoted(String name) {
        StringBuilder out = new StringBuilder();
        for (byte b : name.getBytes(UTF_8)) {
            boolean plain = b >= ' ' && b <= '~' && b != '"' && b != '\\';
            out.append(plain ? String.valueOf((char) b) : String.format("\\%03o", b & 0xff));
        }
        return name.contentEquals(out) ? name : "\"" + out + "\"";
    }
}
