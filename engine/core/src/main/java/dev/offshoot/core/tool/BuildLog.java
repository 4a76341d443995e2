package dev.offshoot.core.tool;

import dev.offshoot.core.tool.BuildFailedException.Suspect;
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
import java.util.stream.Collectors;

/** Reads errors out of a build's output, since plugins report them nowhere else. */
final class BuildLog {
    private static final Pattern COMPILER_ERROR =
            Pattern.compile("(?:\\[ERROR] )?(.+\\.java):(?:\\[|(?=\\d+: error))(\\d+)(?:,\\d+)?[]:] (?:error: )?(.*)");
    private static final Pattern HUNK = Pattern.compile("((?:\\[ERROR])?\\s+)@@ -(\\d+).*");
    private static final Pattern JDK_TOO_OLD = Pattern.compile("release version [1-9]\\d not supported"
            + "|invalid (?:target|source) release|invalid flag: --(?:release|enable|add-|module|patch|source|target)|UnsupportedClassVersionError|class file has wrong version"
            + "|compiled by a more recent version|requires (?:at least )?(?:JVM|Java|JDK)|Unrecognized option: --"
            + "|Run this build using a Java \\d+ or newer");
    private static final Pattern JDK_TOO_NEW = Pattern.compile(
            "option (?:1\\.)?\\d is no longer supported"
                    + "|release version \\d not supported|Unsupported class file major version|module jdk.compiler does not"
                    + "|package javax\\.(?:xml\\.(?:bind|ws)|annotation|activation)\\S* does not exist|com\\.sun\\.tools\\.javac\\.\\S*(?:JCTree|TypeTag)");
    private static final Pattern WRONG_JDK = Pattern.compile("RequireJavaVersion.* failed|Detected JDK [Vv]ersion");
    private static final int LONGEST_LINE = 400;

    private final List<String> lines;
    private final Path root;

    BuildLog(List<String> lines, Path root) {
        this.lines = lines;
        this.root = root;
    }

    static BuildLog read(Path file, Path root) throws IOException {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        return new BuildLog(text.replaceAll("\u001B\\[[\\d;]*m", "").lines().toList(), root);
    }

    /** Such as {@code src/main/java/Cart.java:12: ';' expected}. */
    Optional<String> firstCompilerError() {
        for (int i = 0; i < lines.size(); i++) {
            Matcher error = COMPILER_ERROR.matcher(lines.get(i));
            if (error.matches()) {
                // Where javac prints for itself, the line of code and a caret come between.
                String symbol = lines.stream()
                        .skip(i + 1L)
                        .limit(error.group().startsWith("[") ? 1 : 3)
                        .map(String::strip)
                        .filter(next -> next.startsWith("symbol:"))
                        .map(next -> next.substring("symbol".length()))
                        .findFirst()
                        .orElse("");
                return Optional.of(tidy(error.group(1) + ":" + error.group(2) + ": " + error.group(3) + symbol));
            }
        }
        return Optional.empty();
    }

    /** What the output blames a failed build on. */
    Suspect suspect() {
        if (says(JDK_TOO_NEW)) {
            return Suspect.NEW_JDK;
        } else if (says(JDK_TOO_OLD)) {
            return Suspect.OLD_JDK;
        } else if (says(WRONG_JDK)) {
            return Suspect.ANY_JDK;
        }
        return firstCompilerError().isPresent() ? Suspect.CODE : Suspect.UNKNOWN;
    }

    private boolean says(Pattern pattern) {
        return lines.stream().anyMatch(pattern.asPredicate());
    }

    /** For a build that failed before any plugin ran: a bad build file, or a wrapper that could not start. */
    String firstError() {
        int gradles = lines.indexOf("* What went wrong:");
        if (gradles >= 0) {
            return tidy(lines.stream()
                    .skip(gradles + 1L)
                    .takeWhile(line -> !line.startsWith("* "))
                    .collect(Collectors.joining(" ")));
        }
        return tidy(lines.stream()
                .filter(line -> line.matches("(\\[(ERROR|FATAL)]|error:|javac:) .*\\w.*")
                        && !line.contains("Some problems were"))
                .findFirst()
                .or(() -> lines.stream()
                        .filter(line -> !line.matches("\\s*(at .*|\\.\\.\\. .*)?"))
                        .reduce((first, second) -> second))
                .orElse("the build said nothing"));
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
        return lines.stream().anyMatch(line -> line.matches(".*((in|for) offline mode|[Uu]nable to resolve dep).*"));
    }

    List<BuildResult.Complaint> complaintsAbout(Set<Path> files) {
        List<BuildResult.Complaint> complaints = new ArrayList<>();
        for (Path file : files) {
            String name = file.getFileName().toString().replaceFirst("\\.java$", "");
            String folder = file.getName(file.getNameCount() - 2).toString();
            // javac and Checkstyle give a path and a line; PMD gives a class and a line.
            Pattern mention = Pattern.compile(".*" + Pattern.quote(folder) + "[/\\\\.]" + Pattern.quote(name)
                    + "(?:(?:\\.java)?:\\[?(\\d+)[\\d,:\\]]*|\\.java)(.*)");
            for (int i = 0; i < lines.size(); i++) {
                Matcher found = mention.matcher(lines.get(i));
                if (found.matches() && found.group(1) != null) {
                    complaints.add(
                            new BuildResult.Complaint(file, Integer.parseInt(found.group(1)), tidy(found.group(2))));
                } else if (found.matches()) {
                    complaints.add(new BuildResult.Complaint(file, 0, tidy(lines.get(i))));
                    complaints.addAll(formatterDiff(file, i + 1));
                }
            }
        }
        return complaints;
    }

    /** Spotless follows a file's name with a diff, whose removed lines are the badly formatted ones. */
    private List<BuildResult.Complaint> formatterDiff(Path file, int start) {
        List<BuildResult.Complaint> complaints = new ArrayList<>();
        String margin = null;
        int number = 0;
        for (String line : lines.subList(start, lines.size())) {
            Matcher hunk = HUNK.matcher(line);
            if (hunk.matches()) {
                margin = hunk.group(1);
                number = Integer.parseInt(hunk.group(2));
            } else if (margin == null || !line.startsWith(margin)) {
                break;
            } else if (line.startsWith(margin + "-")) {
                complaints.add(new BuildResult.Complaint(file, number++, "the project's formatter would change it"));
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
