package dev.offshoot.service.web;

import dev.offshoot.model.Answers;
import dev.offshoot.service.review.Act;
import dev.offshoot.service.review.ActRecord;
import dev.offshoot.service.review.SavedAnswers;
import dev.offshoot.ui.ReviewPage;
import dev.offshoot.ui.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Who answered what in a review, with the answers that others gave to the same questions and could not submit. */
final class Testimonies {
    private final List<ReviewPage.Testimony> all = new ArrayList<>();
    private final Set<String> dissenters = new TreeSet<>();

    Testimonies(List<ActRecord> records, List<SavedAnswers> saved) {
        for (ActRecord record : records) {
            List<Act> acts = record.acts();
            acts.forEach(act -> all.add(testimony(record.reviewer(), record.madeAt(), record, act, wordsFor(act))));
            saved.stream()
                    .filter(other -> !other.reviewer().equals(record.reviewer()))
                    .forEach(other -> addUnsubmitted(other, record, acts));
        }
    }

    List<ReviewPage.Testimony> all() {
        return all;
    }

    /** For those who doubted what went through. */
    List<String> warnings() {
        return dissenters.stream()
                .map(
                        name -> name
                                + " was reviewing too, and did not agree with all that was confirmed. Their answers are under \"Who answered what\".")
                .toList();
    }

    private void addUnsubmitted(SavedAnswers other, ActRecord record, List<Act> acts) {
        Map<String, String> fields = other.fields();
        for (Act act : acts) {
            String key = act.field().substring(0, act.field().indexOf('-'));
            String answer = fields.containsKey(key + "-drop")
                    ? Answers.Verdict.DROP.name()
                    : fields.getOrDefault(act.field(), "");
            String words = switch (answer) {
                case "right" -> "confirmed " + code(act.shown());
                case "wrong" ->
                    "corrected " + code(act.shown()) + " to " + code(fields.getOrDefault(act.field() + "-value", ""));
                case "KEEP" -> "accepted the code's value";
                case "BUG" -> "called it a bug";
                case "DROP" -> "dropped it" + because(fields.getOrDefault(key + "-reason", ""));
                default -> "";
            };
            if (!words.isEmpty()) {
                all.add(testimony(
                        other.reviewer(),
                        Instant.parse(fields.getOrDefault(
                                key + SavedAnswers.WHEN, record.madeAt().toString())),
                        record,
                        act,
                        "Not submitted: " + words));
            }
            boolean wentThrough = (act.kind() == Act.Kind.CONFIRMED && !act.decoy()) || act.kind() == Act.Kind.ACCEPTED;
            if (wentThrough && answer.matches("wrong|BUG|DROP")) {
                dissenters.add(other.reviewer());
            }
        }
    }

    private static ReviewPage.Testimony testimony(String who, Instant when, ActRecord record, Act act, String words) {
        return new ReviewPage.Testimony(who, Words.moment(when), record.round(), act.test(), act.subject(), words);
    }

    private static String wordsFor(Act act) {
        String shown = (act.decoy() ? "the decoy " : "") + code(act.shown());
        return switch (act.kind()) {
            case CONFIRMED -> "Confirmed " + shown;
            case CORRECTED -> "Corrected " + shown + " to " + code(act.given());
            case DROPPED -> "Dropped it" + because(act.given());
            case SILENCED -> "Dropped it and silenced its goals" + because(act.given());
            case ACCEPTED -> "Accepted " + shown + ", having expected " + code(act.given());
            case CALLED_A_BUG -> "Called " + shown + " a bug, expecting " + code(act.given());
        };
    }

    private static String because(String reason) {
        return reason.isBlank() ? "" : ": " + reason;
    }

    private static String code(String value) {
        return "`" + value.replace('`', '\'') + "`";
    }
}
