package dev.offshoot.service.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.model.Answers;
import dev.offshoot.model.Choice;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Literals;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Seed;
import dev.offshoot.model.ValueType;
import dev.offshoot.model.Variant;
import dev.offshoot.service.protocol.Correction;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.protocol.Truth;
import dev.offshoot.service.review.Findings;
import dev.offshoot.ui.Badge;
import dev.offshoot.ui.Badge.Tone;
import dev.offshoot.ui.Code;
import dev.offshoot.ui.Contrast;
import dev.offshoot.ui.TestCard;
import dev.offshoot.ui.Words;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds the card of each test. While a round is asked, a card depends on the values shown and never on the true ones. */
final class TestCards {

    private final long reviewId;
    private final Findings findings;
    private final Truth truth;
    private final Sheet sheet;
    private final RoundForm form;

    TestCards(long reviewId, Findings findings, Sheet sheet, RoundForm form) {
        this.reviewId = reviewId;
        this.findings = findings;
        this.sheet = sheet;
        this.form = form;
        truth = new Truth(findings.report());
    }

    List<TestCard> asking() {
        return sheet.tests().stream()
                .map(truth::test)
                .map(test -> {
                    List<Question> questions = sheet.questions().stream()
                            .filter(question -> question.test().equals(test.id()))
                            .toList();
                    return card(
                            test,
                            new Variant(Sheet.values(test, questions), null),
                            questions.stream().map(truth::of).toList(),
                            new TestCard.Ask(questions.stream().map(this::field).toList(), form.drops(test)));
                })
                .toList();
    }

    List<TestCard> deciding() {
        return sheet.disputes().stream()
                .map(dispute -> truth.test(dispute.question().test()))
                .distinct()
                .map(test -> {
                    List<Correction> disputes = sheet.disputes().stream()
                            .filter(dispute -> dispute.question().test().equals(test.id()))
                            .toList();
                    return card(
                            test,
                            Variant.AS_FOUND,
                            disputes.stream()
                                    .map(dispute -> truth.of(dispute.question()))
                                    .toList(),
                            new TestCard.Decide(
                                    disputes.stream()
                                            .map(dispute -> contrast(dispute.question(), dispute.typed()))
                                            .toList(),
                                    form.field(form.key(test) + "-verdict")));
                })
                .toList();
    }

    List<TestCard> settled() {
        return findings.report().tests().stream()
                .map(test -> {
                    Answers.Answer answer = sheet.verdict(test.id())
                            .orElse(new Answers.Answer(test.id(), Answers.Verdict.KEEP, Map.of()));
                    Badge badge = switch (answer.verdict()) {
                        case KEEP -> new Badge("Confirmed", Tone.GOOD);
                        case DROP -> new Badge("Left out", Tone.QUIET);
                        case BUG -> new Badge("Suspected bug, switched off", Tone.BAD);
                    };
                    return card(
                            test,
                            new Variant(answer.values(), null),
                            List.of(),
                            new TestCard.Settled(badge, sheet.isDropped(test.id())));
                })
                .toList();
    }

    /** A value that the code does not give, beside the one it does. */
    Contrast contrast(Question question, String other) {
        ExpectedValue value = truth.of(question);
        return new Contrast(value.subject(), verb(value), display(value, value.value()), display(value, other));
    }

    private TestCard card(NewTest test, Variant variant, List<ExpectedValue> marked, TestCard.Task task) {
        Seed seed = test.seed();
        String before = seed == null ? "" : seed.source();
        // A row takes nothing away from its test, and makes sense only beside it.
        String kept = test.form().isRow() && seed != null ? before + "\n" : "";
        BitSet marks = new BitSet();
        int shift = kept.length();
        for (ExpectedValue value : test.values().stream()
                .sorted(Comparator.comparingInt(ExpectedValue::start))
                .toList()) {
            int length = variant.code(test, value).length();
            marks.set(value.start() + shift, value.start() + shift + length, marked.contains(value));
            shift += length - (value.end() - value.start());
        }
        return new TestCard(
                form.key(test),
                test.name(),
                Words.fileName(test.path()),
                seed == null ? "" : seed.name(),
                test.form() == NewTest.Form.UPDATE,
                marksOf(test, task),
                test.edits(),
                Code.diff(before, kept + variant.source(test), marks),
                excerpts(test),
                task);
    }

    /** Whoever knows the old code can tell a boolean from what the parent did, so that waits until the review is over. */
    private static List<Badge> marksOf(NewTest test, TestCard.Task task) {
        if (test.form() == NewTest.Form.UPDATE) {
            return List.of(new Badge("Updates an existing test", Tone.BUSY));
        }
        List<Badge> marks = new ArrayList<>();
        if (task instanceof TestCard.Settled && test.onParent() == NewTest.OnParent.DIFFERENT) {
            marks.add(new Badge("The change altered this result", Tone.BUSY));
        }
        if (task instanceof TestCard.Settled && !test.kills().isEmpty()) {
            marks.add(new Badge("Kills " + Words.count(test.kills().size(), "mutant"), Tone.QUIET));
        }
        return marks;
    }

    private List<TestCard.Excerpt> excerpts(NewTest test) {
        Map<String, Set<Integer>> lines = findings.linesOf(test);
        return lines.entrySet().stream()
                .map(file -> new TestCard.Excerpt(
                        Words.fileName(file.getKey()),
                        "/reviews/" + reviewId + "/source?path=" + URLEncoder.encode(file.getKey(), UTF_8),
                        Code.excerpt(findings.sources().getOrDefault(file.getKey(), ""), file.getValue())))
                .toList();
    }

    private TestCard.Field field(Question question) {
        ExpectedValue value = truth.of(question);
        String name = form.name(question);
        List<String> others = value.choices().stream()
                .map(Choice::value)
                .filter(choice -> !choice.equals(question.shown()))
                .sorted()
                .toList();
        String hint = switch (value.type()) {
            case BYTE, SHORT, INT, LONG -> "a whole number";
            case FLOAT, DOUBLE -> "a number";
            case CHAR -> "a character, or '\\n'";
            case STRING -> "text, or \"a Java literal\"";
            case BOOLEAN, ENUM, NULLNESS, EXCEPTION, CALL_COUNT -> "";
        };
        return new TestCard.Field(
                name,
                value.subject(),
                verb(value),
                display(value, question.shown()),
                others,
                hint,
                form.field(name),
                form.field(name + "-value"),
                form.problem(question),
                value.opaque());
    }

    private static String verb(ExpectedValue value) {
        return value.type() == ValueType.EXCEPTION ? "throws" : "is";
    }

    private static String display(ExpectedValue value, String text) {
        return value.type().closed() ? text : Literals.source(value.type(), text);
    }
}
