package dev.offshoot.core.detect;

import dev.offshoot.core.tool.Layout;
import dev.offshoot.core.tool.ShellWords;
import dev.offshoot.core.tool.StyleGoals;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One call of Maven or Gradle in a CI file.
 *
 * @param tool as {@link Layout#name()} has it
 * @param folder of the build, from where its script starts
 * @param flags those that bear on how the project builds and tests, and its style goals; nothing that only CI can fill in
 */
record CiCommand(String tool, String folder, List<String> flags, boolean runsTests) {
    private static final Pattern TESTING = Pattern.compile("(:?[\\w-]+:)*(test|verify|install|package|check|build)");
    private static final Pattern SKIPPING = Pattern.compile(
            "-D(?i:skip\\.?(tests|uts?|unit\\.?tests)|maven.test.skip)(=true)?|--exclude-task=(test|check)");
    /** Another job then checks the style, and a patch must pass there too. */
    private static final Pattern SKIPPING_STYLE = Pattern.compile(
            "(?i)(?=.*(skip|disable|exclude-task)).*(checkstyle|spotless|format|fmt|pmd|spotbugs|lint|impsort|license|\\brat\\b).*");

    private static final Pattern RELEASING = Pattern.compile("(?i)deploy|release:.*|(.*:)?publish.*");
    private static final Pattern OF_CI_ALONE = Pattern.compile("(?i).*(\\$|token|password|secret).*"
            + "|-D((it\\.)?test|groups|surefire\\.includes)(=.*)?|--exclude-task=.*:(test|check)"
            + "|-D(maven\\.(repo|wagon|ext)|aether|http|style|offshoot|org\\.(slf4j|gradle)|surefire\\.rerun)\\b.*");
    private static final Pattern FURTHER_WORK =
            Pattern.compile("(?i)sonar.*|gpg|sign(ing|ed)?|releas(e|es|ing)|deploy.*|coverage|jacoco|coveralls|native");
    private static final Pattern JAVA_RELEASE = Pattern.compile("(?i).*release=\\d{1,2}");
    private static final Pattern POINTING = Pattern.compile("-f|--file|-p|--project-dir");
    private static final Pattern SWITCHING_OFF =
            Pattern.compile("(?i)(?!.*=false$)(-P[!-].*|--exclude-task=.*|.*(skip|disable).*)");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{Alpha}+|(?<=\\p{Lower})(?=\\p{Upper})");
    private static final Map<String, String> SPELLINGS = Map.of(
            "-P",
            "-P",
            "--activate-profiles",
            "-P",
            "--project-prop",
            "-P",
            "-D",
            "-D",
            "--define",
            "-D",
            "-x",
            "--exclude-task=",
            "--exclude-task",
            "--exclude-task=");

    /** Those in a shell script. */
    static List<CiCommand> in(String script) {
        List<CiCommand> commands = new ArrayList<>();
        String folder = ".";
        for (String line : script.replaceAll("\\\\\\R", " ")
                .replaceAll("(?m)(^|\\s)#.*", "")
                .split("\\R|&&|\\|\\|?|;", -1)) {
            List<String> words = ShellWords.in(line);
            if (words.size() == 2 && words.get(0).equals("cd")) {
                folder += "/" + words.get(1);
            }
            of(words, folder).ifPresent(commands::add);
        }
        return commands;
    }

    private static Optional<CiCommand> of(List<String> line, String folder) {
        List<String> words = line.stream()
                .dropWhile(word -> !word.matches("(.*/)?(mvnw?|gradlew?)"))
                .toList();
        boolean testing = words.stream().anyMatch(TESTING.asMatchPredicate());
        if (words.isEmpty()
                || line.get(0).matches("chmod|echo")
                || (!testing && words.stream().anyMatch(RELEASING.asMatchPredicate()))) {
            return Optional.empty();
        }
        List<String> joined = new ArrayList<>();
        for (Iterator<String> rest = words.listIterator(1); rest.hasNext(); ) {
            String word = rest.next();
            joined.add(SPELLINGS.containsKey(word) && rest.hasNext() ? SPELLINGS.get(word) + rest.next() : word);
        }
        return Optional.of(new CiCommand(
                words.get(0).matches(".*mvnw?") ? "Maven" : "Gradle",
                words.stream()
                        .dropWhile(POINTING.asMatchPredicate().negate())
                        .skip(1)
                        .findFirst()
                        .map(place -> folder + "/" + place.replaceFirst("[^/]*\\.xml$", ""))
                        .orElse(folder),
                joined.stream()
                        .filter(word -> word.matches("(-[PD]|--exclude-task=).+") || StyleGoals.includes(word))
                        .filter(word -> !SKIPPING.matcher(word).matches()
                                && !SKIPPING_STYLE.matcher(word).matches())
                        .flatMap(CiCommand::oneProfileEach)
                        .filter(word -> !OF_CI_ALONE.matcher(word).matches() && !asksForFurtherWork(word))
                        .toList(),
                joined.stream().anyMatch(TESTING.asMatchPredicate())
                        && joined.stream().noneMatch(SKIPPING.asMatchPredicate())));
    }

    private static boolean asksForFurtherWork(String flag) {
        return !SWITCHING_OFF.matcher(flag).matches()
                && !JAVA_RELEASE.matcher(flag).matches()
                && BETWEEN_WORDS.splitAsStream(flag.substring(2)).anyMatch(FURTHER_WORK.asMatchPredicate());
    }

    private static Stream<String> oneProfileEach(String flag) {
        return flag.matches("-P[^=$]*")
                ? Stream.of(flag.substring(2).split(",", -1))
                        .filter(name -> !name.isBlank())
                        .map(name -> "-P" + name.strip())
                : Stream.of(flag);
    }
}
