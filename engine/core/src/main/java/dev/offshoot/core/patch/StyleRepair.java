package dev.offshoot.core.patch;

import dev.offshoot.core.naming.Words;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Gives tests what Checkstyle asked for and no formatter adds: Javadoc, a {@code package-info.java}, a shorter name or line. */
public final class StyleRepair {
    private static final Pattern NAME_RULE = Pattern.compile("must match pattern '(.*)'");
    private static final Pattern WIDTH_RULE = Pattern.compile("Line is longer than (\\d{1,4}) characters");
    private static final Pattern CLASS = Pattern.compile("(?m)^(?:public )?(?:final )?class (\\w+?)(?:Tests?)?\\b");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package [\\w.]+;");

    private final List<String> complaints;
    private final Map<String, TestFile> files = new LinkedHashMap<>();
    private final Set<String> documented = new HashSet<>();
    private final Set<String> names = new HashSet<>();
    private final List<NewTest> tests = new ArrayList<>();

    public StyleRepair(
            List<TestFile> oldFiles, List<NewTest> oldTests, List<String> complaints, Predicate<String> exists) {
        this.complaints = complaints;
        oldFiles.forEach(file -> files.put(file.path(), file));
        for (TestFile file : oldFiles) {
            String skeleton = file.skeleton();
            if (skeleton != null && asksFor("JavadocType")) {
                documentClass(file, skeleton);
            }
            if (skeleton != null
                    && asksFor("JavadocPackage")
                    && !exists.test(TestFile.packageInfoBeside(file.path()))) {
                describePackage(file, skeleton);
            }
        }
        oldTests.forEach(test -> names.add(test.className() + "#" + test.name()));
        for (NewTest test : oldTests) {
            NewTest placed = documented.contains(test.path()) ? test.withAfterLine(test.afterLine() + 1) : test;
            tests.add(test.form() == NewTest.Form.METHOD ? wrapped(renamed(documented(placed))) : placed);
        }
    }

    public List<TestFile> files() {
        return List.copyOf(files.values());
    }

    public List<NewTest> tests() {
        return List.copyOf(tests);
    }

    private boolean asksFor(String rule) {
        return complaints.stream().anyMatch(complaint -> complaint.contains(rule));
    }

    private void documentClass(TestFile file, String skeleton) {
        Matcher type = CLASS.matcher(skeleton);
        if (type.find() && !skeleton.substring(0, type.start()).strip().endsWith("*/")) {
            String comment = "/** Tests for {@code " + type.group(1) + "}. */" + lineEndOf(skeleton);
            files.put(
                    file.path(),
                    new TestFile(
                            file.path(),
                            file.charset(),
                            new StringBuilder(skeleton)
                                    .insert(type.start(), comment)
                                    .toString()));
            documented.add(file.path());
        }
    }

    /** With the licence header of the test beside it. */
    private void describePackage(TestFile beside, String skeleton) {
        Matcher declaration = PACKAGE.matcher(skeleton);
        if (declaration.find()) {
            String path = TestFile.packageInfoBeside(beside.path());
            String end = lineEndOf(skeleton);
            files.putIfAbsent(
                    path,
                    new TestFile(
                            path,
                            beside.charset(),
                            skeleton.substring(0, declaration.start()) + "/** Tests. */" + end + declaration.group()
                                    + end));
        }
    }

    private NewTest documented(NewTest test) {
        if (!asksFor("JavadocMethod") || test.source().strip().startsWith("/**")) {
            return test;
        }
        String words = String.join(" ", Words.in(test.name()))
                .replace('_', ' ')
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(test|should) ", "");
        return edited(test, 0, 0, indentOf(test) + "/** Tests " + words + ". */\n");
    }

    private NewTest renamed(NewTest test) {
        Predicate<String> allowed = complaints.stream()
                .filter(complaint -> complaint.contains("MethodName") && complaint.contains("'" + test.name() + "'"))
                .flatMap(complaint -> NAME_RULE.matcher(complaint).results())
                .flatMap(rule -> predicateOf(rule.group(1)).stream())
                .findFirst()
                .orElse(null);
        int at = test.source().indexOf(" " + test.name() + "(") + 1;
        if (allowed == null || at == 0) {
            return test;
        }
        List<String> words =
                Words.in(Pattern.compile("_(.)").matcher(test.name()).replaceAll(next -> Words.capital(next.group(1))));
        return IntStream.iterate(words.size(), count -> count > 0, count -> count - 1)
                .mapToObj(count -> String.join("", words.subList(0, count)).replaceFirst("(With|And|By|After)$", ""))
                .flatMap(stem -> Stream.of("", "2", "3", "4", "5").map(number -> stem + number))
                .filter(name ->
                        SourceVersion.isName(name) && allowed.test(name) && names.add(test.className() + "#" + name))
                .findFirst()
                .map(name -> edited(test, at, at + test.name().length(), name).withIdAndName(test.id(), name))
                .orElse(test);
    }

    /** A small test class does not show its project's limit. */
    private NewTest wrapped(NewTest test) {
        OptionalInt width = complaints.stream()
                .flatMap(complaint -> WIDTH_RULE.matcher(complaint).results())
                .mapToInt(rule -> Integer.parseInt(rule.group(1)))
                .min();
        if (width.isEmpty()) {
            return test;
        }
        String source = Stream.of(test.source().split("\n", -1))
                .flatMap(line ->
                        LineWrapper.wrap(line, width.getAsInt(), indentOf(test).repeat(2)).stream())
                .collect(Collectors.joining("\n"));
        return Reformatted.respaced(test, source);
    }

    private static String indentOf(NewTest test) {
        return test.source()
                .substring(
                        0, test.source().length() - test.source().stripLeading().length());
    }

    private static Optional<Predicate<String>> predicateOf(String rule) {
        try {
            return Optional.of(Pattern.compile(rule).asPredicate());
        } catch (PatternSyntaxException e) {
            return Optional.empty();
        }
    }

    private static NewTest edited(NewTest test, int start, int end, String text) {
        int growth = text.length() - (end - start);
        return test.withSource(
                new StringBuilder(test.source()).replace(start, end, text).toString(),
                test.imports(),
                test.values().stream()
                        .map(value -> value.start() >= end ? value.shifted(growth) : value)
                        .toList());
    }

    private static String lineEndOf(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }
}
