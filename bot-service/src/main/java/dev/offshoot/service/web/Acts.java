package dev.offshoot.service.web;

import dev.offshoot.model.Answers;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.protocol.Submission;
import dev.offshoot.service.protocol.Truth;
import dev.offshoot.service.review.Act;
import dev.offshoot.ui.TestCard;
import java.util.List;
import java.util.Map;

/** What a reviewer did in a form, for the record. */
record Acts(RoundForm form, Truth truth, Sheet sheet) {
    List<Act> in(Submission submission) {
        return sheet.questions().stream()
                .map(question -> {
                    String given = submission.values().get(question);
                    return given == null
                            ? drop(form.name(question), question, question.shown())
                            : act(
                                    form.name(question),
                                    question,
                                    given.equals(question.shown()) ? Act.Kind.CONFIRMED : Act.Kind.CORRECTED,
                                    question.shown(),
                                    given);
                })
                .toList();
    }

    List<Act> in(Map<String, Answers.Verdict> decisions) {
        return sheet.disputes().stream()
                .map(dispute -> {
                    NewTest test = truth.test(dispute.question().test());
                    Answers.Verdict verdict = decisions.get(test.id());
                    return verdict == Answers.Verdict.DROP
                            ? drop(
                                    form.key(test) + "-verdict",
                                    dispute.question(),
                                    truth.of(dispute.question()).value())
                            : act(
                                    form.key(test) + "-verdict",
                                    dispute.question(),
                                    verdict == Answers.Verdict.BUG ? Act.Kind.CALLED_A_BUG : Act.Kind.ACCEPTED,
                                    truth.of(dispute.question()).value(),
                                    dispute.typed());
                })
                .toList();
    }

    private Act act(String field, Question question, Act.Kind kind, String shown, String given) {
        ExpectedValue value = truth.of(question);
        return new Act(
                field,
                question.test(),
                truth.test(question.test()).name(),
                value.subject(),
                kind,
                RoundForm.display(value, shown),
                RoundForm.display(value, given),
                !shown.equals(value.value()));
    }

    private Act drop(String field, Question question, String shown) {
        NewTest test = truth.test(question.test());
        ExpectedValue value = truth.of(question);
        TestCard.Drop drop = form.dropOf(test);
        return new Act(
                field,
                test.id(),
                test.name(),
                value.subject(),
                drop.canSilence() && drop.silence() ? Act.Kind.SILENCED : Act.Kind.DROPPED,
                RoundForm.display(value, shown),
                drop.reason(),
                !shown.equals(value.value()));
    }
}
