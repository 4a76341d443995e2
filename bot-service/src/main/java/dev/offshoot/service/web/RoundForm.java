package dev.offshoot.service.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.Answers;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.Literals;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Values;
import dev.offshoot.model.Variant;
import dev.offshoot.service.protocol.Correction;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.protocol.Submission;
import dev.offshoot.service.protocol.Truth;
import dev.offshoot.ui.Line;
import dev.offshoot.ui.TestCard;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.util.DigestUtils;

/** The fields of a round's form, and what a reviewer put in them. */
final class RoundForm {
    private static final int LONGEST_REASON = 500;
    private static final int LONGEST_VALUE = 10_000;

    private final Truth truth;
    private final Excerpts excerpts;
    private final Sheet sheet;
    private final Map<String, String> fields;
    private final boolean submitted;
    private final Map<String, String> keys = new HashMap<>();

    /** Until it is {@code submitted}, a gap is no problem. */
    RoundForm(Report report, Excerpts excerpts, Sheet sheet, Map<String, String> fields, boolean submitted) {
        truth = new Truth(report);
        this.excerpts = excerpts;
        this.sheet = sheet;
        this.fields = fields;
        this.submitted = submitted;
    }

    /**
     * Names a test in the markup. It is made only of what the page shows, so it gives nothing away, and an answer
     * still finds its question after a push that left the test, and the code beside it, as they were.
     */
    String key(NewTest test) {
        return keys.computeIfAbsent(test.id(), id -> {
            String shown = new Variant(Sheet.values(test, sheet.questions()), null).source(test);
            String beside = excerpts.of(test).stream()
                    .flatMap(excerpt -> excerpt.lines().stream())
                    .filter(line -> line.number() > 0)
                    .map(Line::text)
                    .collect(Collectors.joining("\n"));
            String text =
                    String.join("\n", String.valueOf(sheet.round()), test.className(), test.name(), shown, beside);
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

    TestCard.Drop dropOf(NewTest test) {
        String reason = field(key(test) + "-reason").strip();
        boolean hasGoals = !test.goals().isEmpty() || !test.kills().isEmpty();
        return new TestCard.Drop(
                reason.substring(0, Math.min(reason.length(), LONGEST_REASON)),
                hasGoals && test.form() != NewTest.Form.UPDATE,
                fields.containsKey(key(test) + "-silence"));
    }

    /** What is wrong with the answer to a question; empty if nothing is. */
    String problem(Question question) {
        boolean begun = field(name(question)).equals("wrong")
                && !field(name(question) + "-value").isEmpty();
        if ((!submitted && !begun) || drops(truth.test(question.test()))) {
            return "";
        }
        try {
            answer(question);
            return "";
        } catch (FormatException e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** By the name of their field. */
    Map<String, String> problems() {
        return sheet.questions().stream()
                .filter(question -> !problem(question).isEmpty())
                .collect(Collectors.toMap(this::name, this::problem, (one, twin) -> one));
    }

    /** Whether every field belongs to what is now being asked. */
    boolean isOfThisRound() {
        Set<String> asked =
                sheet.tests().stream().map(truth::test).map(this::key).collect(Collectors.toSet());
        boolean hasValues = fields.keySet().stream().anyMatch(name -> name.endsWith("-value"));
        return (sheet.phase() == Sheet.Phase.ASKING || (sheet.phase() == Sheet.Phase.DECIDING && !hasValues))
                && fields.keySet().stream()
                        .filter(name -> name.contains("-"))
                        .allMatch(name -> asked.contains(name.substring(0, name.indexOf('-'))));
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

    Acts acts() {
        return new Acts(this, truth, sheet);
    }

    /** A value as the page writes it. */
    static String display(ExpectedValue value, String text) {
        return value.type().closed() ? text : Literals.source(value.type(), text);
    }

    private String answer(Question question) {
        if (field(name(question)).equals("right")) {
            return question.shown();
        }
        if (!field(name(question)).equals("wrong")) {
            throw new FormatException("Say whether this value is right.");
        }
        String typed = field(name(question) + "-value");
        if (typed.length() > Math.max(LONGEST_VALUE, 2 * question.shown().length())) {
            throw new FormatException(
                    "A value may have " + LONGEST_VALUE + " characters. Shorten it, or drop the test.");
        }
        String given = Values.parse(truth.of(question), typed);
        if (given.equals(question.shown())) {
            throw new FormatException("That is the value shown. Change it, or say that it is right.");
        }
        return given;
    }
}
