package dev.offshoot.core.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads errors out of Maven's output, since plugins report them nowhere else. */
final class MavenLog {
    private static final Pattern COMPILER_ERROR =
            Pattern.compile("\\[ERROR] (.+\\.java):\\[(\\d+)(?:,\\d+)?] (?:error: )?(.*)");
    private static final Pattern HUNK = Pattern.compile("\\[ERROR](\\s+)@@ -(\\d+).*");
    private static final int LONGEST_LINE = 400;

    private final List<String> lines;
    private final Path root;

    MavenLog(List<String> lines, Path root) {
        this.lines = lines;
        this.root = root;
    }

    static MavenLog read(Path file, Path root) throws IOException {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        return new MavenLog(text.replaceAll("\u001B\\[[\\d;]*m", "").lines().toList(), root);
    }

    /** Such as {@code src/main/java/Cart.java:12: ';' expected}. */
    Optional<String> firstCompilerError() {
        for (int i = 0; i < lines.size(); i++) {
            Matcher error = COMPILER_ERROR.matcher(lines.get(i));
            if (error.matches()) {
                String next = i + 1 < lines.size() ? lines.get(i + 1).strip() : "";
                String symbol = next.startsWith("symbol:") ? next.substring("symbol".length()) : "";
                return Optional.of(tidy(error.group(1) + ":" + error.group(2) + ": " + error.group(3) + symbol));
            }
        }
        return Optional.empty();
    }

    /** For a build that failed before any plugin ran: a bad POM, or a wrapper that could not start. */
    String firstError() {
        return tidy(lines.stream()
                .filter(line -> line.matches("\\[(ERROR|FATAL)] .*\\w.*") && !line.contains("Some problems were"))
                .findFirst()
                .or(() -> lines.stream().filter(line -> !line.isBlank()).reduce((first, second) -> second))
                .orElse("Maven said nothing"));
    }

    /** Why a JVM for tests did not start, in the JVM's own words. */
    Optional<String> jvmRefusal() {
        return lines.stream()
                .filter(line -> line.matches(
                        ".*(Unrecognized (VM )?option|Invalid (maximum|initial) heap|Error opening zip file"
                                + "|Could not find or load main class|Error: could not open).*"))
                .findFirst()
                .map(this::tidy);
    }

    boolean missedADownload() {
        return lines.stream().anyMatch(line -> line.matches(".*(in offline mode|[Uu]nable to resolve dep).*"));
    }

    List<Check.Complaint> complaintsAbout(Set<Path> files) {
        List<Check.Complaint> complaints = new ArrayList<>();
        for (Path file : files) {
            String name = file.getFileName().toString().replaceFirst("\\.java$", "");
            String folder = file.getName(file.getNameCount() - 2).toString();
            // javac and Checkstyle give a path and a line; PMD gives a class and a line.
            Pattern mention = Pattern.compile("\\[(?:ERROR|WARN|WARNING|INFO)] .*" + Pattern.quote(folder) + "[/\\\\.]"
                    + Pattern.quote(name) + "(?:(?:\\.java)?:\\[?(\\d+)[\\d,:\\]]*|\\.java)(.*)");
            for (int i = 0; i < lines.size(); i++) {
                Matcher found = mention.matcher(lines.get(i));
                if (found.matches() && found.group(1) != null) {
                    complaints.add(new Check.Complaint(file, Integer.parseInt(found.group(1)), tidy(found.group(2))));
                } else if (found.matches()) {
                    complaints.add(new Check.Complaint(file, 0, tidy(lines.get(i))));
                    complaints.addAll(formatterDiff(file, i + 1));
                }
            }
        }
        return complaints;
    }

    /** Spotless follows a file's name with a diff, whose removed lines are the badly formatted ones. */
    private List<Check.Complaint> formatterDiff(Path file, int start) {
        List<Check.Complaint> complaints = new ArrayList<>();
        String margin = null;
        int number = 0;
        for (String line : lines.subList(start, lines.size())) {
            Matcher hunk = HUNK.matcher(line);
            if (hunk.matches()) {
                margin = "[ERROR]" + hunk.group(1);
                number = Integer.parseInt(hunk.group(2));
            } else if (margin == null || !line.startsWith(margin)) {
                break;
            } else if (line.startsWith(margin + "-")) {
                complaints.add(new Check.Complaint(file, number++, "the project's formatter would change it"));
            } else if (!line.startsWith(margin + "+")) {
                number++;
            }
        }
        return complaints;
    }

    /** One short line, with paths as the user knows them. */
    String tidy(String message) {
        String line = message.replace(root + "/", "")
                .replace(root.toString(), ".")
                .replaceAll("\\[(ERROR|FATAL|WARNING|INFO)]|-> \\[Help \\d+]", "")
                .replaceAll("[\\s\\p{Cntrl}]+", " ")
                .strip()
                .replaceFirst("[.:]$", "");
        return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
    }
}
