package dev.offshoot.service.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.Answers;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Values;
import dev.offshoot.model.Variant;
import dev.offshoot.service.protocol.Correction;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.protocol.Submission;
import dev.offshoot.service.protocol.Truth;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.util.DigestUtils;

/** The fields of a round's form, and what a reviewer put in them. */
final class RoundForm {

    private final Truth truth;
    private final Sheet sheet;
    private final Map<String, String> fields;
    private final Map<String, String> keys = new HashMap<>();

    RoundForm(Report report, Sheet sheet, Map<String, String> fields) {
        truth = new Truth(report);
        this.sheet = sheet;
        this.fields = fields;
    }

    /**
     * Names a test in the markup. It is made only of what the page shows, so it gives nothing away, and an answer
     * still finds its question after a push that left the test as it was.
     */
    String key(NewTest test) {
        return keys.computeIfAbsent(test.id(), id -> {
            String shown = new Variant(Sheet.values(test, sheet.questions()), null).source(test);
            String text = String.join("\n", String.valueOf(sheet.round()), test.className(), shown);
            return "t" + DigestUtils.md5DigestAsHex(text.getBytes(UTF_8)).substring(0, 12);
        });
    }

    String name(Question question) {
        NewTest test = truth.test(question.test());
        return key(test) + "-" + test.values().indexOf(truth.of(question));
    }

    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    boolean drops(NewTest test) {
        return fields.containsKey(key(test) + "-drop");
    }

    /** What is wrong with the answer to a question; empty if nothing is, or if no answers were sent. */
    String problem(Question question) {
        if (fields.isEmpty() || drops(truth.test(question.test()))) {
            return "";
        }
        try {
            answer(question);
            return "";
        } catch (FormatException e) {
            return String.valueOf(e.getMessage());
        }
    }

    boolean isComplete() {
        return sheet.questions().stream().allMatch(question -> problem(question).isEmpty());
    }

    Submission submission() {
        Set<String> dropped =
                sheet.tests().stream().filter(test -> drops(truth.test(test))).collect(Collectors.toSet());
        return new Submission(
                sheet.questions().stream()
                        .filter(question -> !dropped.contains(question.test()))
                        .collect(Collectors.toMap(question -> question, this::answer)),
                dropped);
    }

    /** A verdict for every disputed test; empty if one is missing. */
    Optional<Map<String, Answers.Verdict>> decisions() {
        Map<String, Answers.Verdict> decisions = new HashMap<>();
        for (Correction dispute : sheet.disputes()) {
            String chosen = field(key(truth.test(dispute.question().test())) + "-verdict");
            if (Arrays.stream(Answers.Verdict.values())
                    .noneMatch(verdict -> verdict.name().equals(chosen))) {
                return Optional.empty();
            }
            decisions.put(dispute.question().test(), Answers.Verdict.valueOf(chosen));
        }
        return Optional.of(decisions);
    }

    private String answer(Question question) {
        return switch (field(name(question))) {
            case "right" -> question.shown();
            case "wrong" -> Values.parse(truth.of(question), field(name(question) + "-value"));
            default -> throw new FormatException("Say whether this value is right.");
        };
    }
}
