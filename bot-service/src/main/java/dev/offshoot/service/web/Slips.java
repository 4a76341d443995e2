package dev.offshoot.service.web;

import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Truth;
import dev.offshoot.service.review.Findings;
import dev.offshoot.ui.ReviewPage;
import dev.offshoot.ui.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Explains a decoy that was confirmed. Only for a round that has been judged. */
record Slips(Findings findings, Excerpts excerpts) {
    ReviewPage.Slip of(Question missed) {
        var truth = new Truth(findings.report());
        NewTest test = truth.test(missed.test());
        ExpectedValue value = truth.of(missed);
        List<String> why = Stream.concat(endOf(test, value).stream(), causeOf(value, missed.shown()).stream())
                .toList();
        return new ReviewPage.Slip(
                TestCards.contrast(value, missed.shown()),
                why.isEmpty()
                        ? List.of(
                                "The value shown was made up to look like the real one. The marked lines give the other.")
                        : why,
                excerpts.of(test));
    }

    /** Where the method that gives the value ends. Of a test with several values, the trail does not tell which took which way. */
    private Optional<String> endOf(NewTest test, ExpectedValue value) {
        return test.trail().entrySet().stream()
                .filter(file -> test.values().size() == 1)
                .flatMap(file -> excerpts.calledBy(test, file.getKey()).stream()
                        .limit(1)
                        .filter(method -> value.subject()
                                .matches("(?s).*\\b" + Pattern.quote(method.name()) + "\\((?!.*\\)\\s*\\.).*"))
                        .flatMap(method ->
                                file.getValue().stream().filter(method::holds).max(Comparator.naturalOrder()).stream())
                        .map(line -> "With this input the method ends on " + quote(file.getKey(), line)))
                .findFirst();
    }

    private Optional<String> causeOf(ExpectedValue value, String decoy) {
        return findings.report().mutants().stream()
                .filter(mutant -> mutant.id().equals(value.causes().get(decoy)))
                .findFirst()
                .map(mutant -> "You would get the value shown if the code had " + mutant.description() + " on "
                        + quote(mutant.path(), mutant.line()));
    }

    private String quote(String path, int line) {
        String code = findings.sources()
                .getOrDefault(path, "")
                .lines()
                .skip(Math.max(0, line - 1))
                .findFirst()
                .orElse("")
                .strip();
        return "line " + line + " of " + Words.fileName(path)
                + (code.isEmpty() ? "." : ": `" + code.replace('`', '\'') + "`");
    }
}
