package dev.offshoot.service.protocol;

import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import java.util.List;

/** The true values of a report. */
public record Truth(Report report) {

    public NewTest test(String id) {
        return report.tests().stream()
                .filter(test -> test.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public ExpectedValue of(Question question) {
        return test(question.test()).values().stream()
                .filter(value -> value.id().equals(question.value()))
                .findFirst()
                .orElseThrow();
    }

    boolean isDecoy(Question question) {
        return !of(question).value().equals(question.shown());
    }

    /** The same value, shown true. */
    Question plain(Question question) {
        return new Question(question.test(), question.value(), of(question).value());
    }

    /** Every value of these tests, shown true. */
    List<Question> questions(List<String> tests) {
        return tests.stream()
                .map(this::test)
                .flatMap(
                        test -> test.values().stream().map(value -> new Question(test.id(), value.id(), value.value())))
                .toList();
    }

    /** The wrong values that a question may show, best first. */
    List<String> decoys(Question question) {
        ExpectedValue value = of(question);
        return value.decoys().stream()
                .filter(decoy -> !decoy.equals(value.value()))
                .toList();
    }
}
