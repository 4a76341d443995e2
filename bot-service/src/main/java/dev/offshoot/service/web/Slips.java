package dev.offshoot.service.web;

import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Truth;
import dev.offshoot.service.review.Findings;
import dev.offshoot.ui.ReviewPage;
import dev.offshoot.ui.Words;
import java.util.Collections;
import java.util.stream.Collectors;

/** Explains a decoy that was confirmed. Only for a round that has been judged. */
record Slips(Findings findings, Excerpts excerpts) {
    ReviewPage.Slip of(Question missed) {
        var truth = new Truth(findings.report());
        NewTest test = truth.test(missed.test());
        ExpectedValue value = truth.of(missed);
        String why = (pathOf(test) + " " + causeOf(value, missed.shown())).strip();
        return new ReviewPage.Slip(TestCards.contrast(value, missed.shown()), why, excerpts.of(test));
    }

    /** The last line that it is there for is mostly where its result is made. */
    private String pathOf(NewTest test) {
        if (test.form() == NewTest.Form.UPDATE) {
            return "That is not what the changed code gives.";
        }
        return findings.linesOf(test).entrySet().stream()
                .limit(1)
                .map(file -> {
                    int line = Collections.max(file.getValue());
                    String code = findings.sources()
                            .getOrDefault(file.getKey(), "")
                            .lines()
                            .skip(Math.max(0, line - 1))
                            .findFirst()
                            .orElse("")
                            .strip();
                    return "With this input the code gets to line " + line + " of " + Words.fileName(file.getKey())
                            + (code.isEmpty() ? "." : ": `" + code.replace('`', '\'') + "`");
                })
                .collect(Collectors.joining());
    }

    private String causeOf(ExpectedValue value, String decoy) {
        return findings.report().mutants().stream()
                .filter(mutant -> mutant.id().equals(value.causes().get(decoy)))
                .findFirst()
                .map(mutant -> "The value shown is what you would get if line " + mutant.line() + " had "
                        + mutant.description() + ".")
                .orElse("The value shown was made up to look like the real one.");
    }
}
