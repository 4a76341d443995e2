package dev.offshoot.service.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Judges a round, whole. */
record Judge(Truth truth) {

    Judgement judge(Sheet sheet, Submission submission) {
        List<Question> kept = sheet.questions().stream()
                .filter(question -> !submission.dropped().contains(question.test()))
                .toList();
        List<Question> missed = new ArrayList<>();
        List<Correction> disputes = new ArrayList<>();
        int decoys = 0;
        int caught = 0;
        for (Question question : kept) {
            String given = Objects.requireNonNull(submission.values().get(question), "Every question needs an answer");
            boolean decoy = truth.isDecoy(question);
            decoys += decoy ? 1 : 0;
            if (given.equals(truth.of(question).value())) {
                caught += decoy ? 1 : 0;
            } else if (given.equals(question.shown())) {
                missed.add(question);
            } else {
                disputes.add(new Correction(question, given));
            }
        }
        long trueDisputed = disputes.stream()
                .filter(dispute -> !truth.isDecoy(dispute.question()))
                .count();
        // Code can be wrong in most of its results. Whoever catches every decoy may say so: at once of a single value,
        // and of several by saying it again.
        boolean repeated = sheet.last() != null && sheet.last().outcome() == Judgement.Outcome.VOID;
        boolean credible = caught == decoys && (trueDisputed == 1 || repeated);
        if (trueDisputed * 2 > kept.size() - decoys && !credible) {
            return new Judgement(sheet.round(), Judgement.Outcome.VOID, 0, List.of(), List.of());
        }
        Judgement.Outcome outcome = Judgement.Outcome.CLEAN;
        if (!missed.isEmpty()) {
            outcome = Judgement.Outcome.MISSED;
        } else if (caught == 0
                && (sheet.owesCatch() || sheet.questions().stream().anyMatch(truth::isDecoy))) {
            outcome = Judgement.Outcome.UNPROVEN;
        }
        return new Judgement(sheet.round(), outcome, caught, List.copyOf(missed), List.copyOf(disputes));
    }
}
