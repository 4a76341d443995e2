package dev.offshoot.service.web;

import dev.offshoot.model.Answers;
import dev.offshoot.model.Choice;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Seed;
import dev.offshoot.model.Variant;
import dev.offshoot.service.protocol.Correction;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.protocol.Truth;
import dev.offshoot.ui.Badge;
import dev.offshoot.ui.Badge.Tone;
import dev.offshoot.ui.Contrast;
import dev.offshoot.ui.SeedDiff;
import dev.offshoot.ui.TestCard;
import dev.offshoot.ui.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Builds the card of each test. While a round is asked, a card depends on the values shown and never on the true ones. */
final class TestCards {

    private final Truth truth;
    private final Excerpts excerpts;
    private final Sheet sheet;
    private final RoundForm form;

    TestCards(Report report, Excerpts excerpts, Sheet sheet, RoundForm form) {
        truth = new Truth(report);
        this.excerpts = excerpts;
        this.sheet = sheet;
        this.form = form;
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
                            new TestCard.Ask(
                                    questions.stream().map(this::field).toList(), form.drops(test), form.dropOf(test)));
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
                                            .map(dispute -> contrast(truth.of(dispute.question()), dispute.typed()))
                                            .toList(),
                                    form.field(form.key(test) + "-verdict"),
                                    form.dropOf(test)));
                })
                .toList();
    }

    List<TestCard> settled() {
        return truth.report().tests().stream()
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
    static Contrast contrast(ExpectedValue value, String other) {
        return new Contrast(
                value.subject(),
                Words.verb(value.type()),
                RoundForm.display(value, value.value()),
                RoundForm.display(value, other));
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
                Words.sentence(test.edits()),
                SeedDiff.of(before, kept + variant.source(test), marks),
                excerpts.of(test),
                task);
    }

    /** Whoever knows the old code can tell a boolean from what the parent did, so that waits until the review is over. */
    private static List<Badge> marksOf(NewTest test, TestCard.Task task) {
        if (test.form() == NewTest.Form.UPDATE) {
            return List.of(new Badge("Updates an existing test", Tone.BUSY));
        }
        boolean isKept =
                task instanceof TestCard.Settled settled && settled.badge().tone() == Tone.GOOD;
        List<Badge> marks = new ArrayList<>();
        if (isKept && test.onParent() == NewTest.OnParent.DIFFERENT) {
            marks.add(new Badge("The change altered this result", Tone.BUSY));
        }
        if (isKept && !test.kills().isEmpty()) {
            marks.add(new Badge("Kills " + Words.count(test.kills().size(), "mutant"), Tone.QUIET));
        }
        return marks;
    }

    private TestCard.Field field(Question question) {
        ExpectedValue value = truth.of(question);
        String name = form.name(question);
        List<String> others = value.choices().stream()
                .map(Choice::value)
                .filter(choice -> !choice.equals(question.shown()))
                .sorted()
                .toList();
        return new TestCard.Field(
                name,
                value.subject(),
                value.type(),
                RoundForm.display(value, question.shown()),
                question.shown(),
                others,
                form.field(name),
                form.field(name + "-value"),
                form.problem(question),
                value.opaque());
    }
}
