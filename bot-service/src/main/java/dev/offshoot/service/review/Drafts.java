package dev.offshoot.service.review;

import dev.offshoot.service.repo.BranchStore;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * Keeps each reviewer's answers as they are given. A field is named for what it shows, so an answer finds its question
 * for as long as that is asked, and never another.
 */
@Service
public class Drafts {
    private static final Pattern FIELD =
            Pattern.compile("(t[0-9a-f]{12})-(\\d{1,4}(-value)?|drop|silence|reason|verdict)");
    /** One more than a value may have, so that a longer one is still refused. */
    private static final int LONGEST = 10_001;

    private static final int MOST_CHARS = 2 << 20;

    private final SavedAnswerStore store;
    private final BranchStore branches;
    private final Clock clock;

    Drafts(SavedAnswerStore store, BranchStore branches, Clock clock) {
        this.store = store;
        this.branches = branches;
        this.clock = clock;
    }

    public Map<String, String> of(Review review, String reviewer) {
        return store.findByReviewIdAndReviewer(review.id(), reviewer)
                .map(SavedAnswers::fields)
                .orElse(Map.of());
    }

    /** Takes the fields of some tests, and leaves those of the others as they were. */
    @Transactional
    public void save(Review review, String reviewer, Map<String, String> sent) {
        branches.lock(review.branch().id());
        SavedAnswers saved = store.findByReviewIdAndReviewer(review.id(), reviewer)
                .orElseGet(() -> new SavedAnswers(review.id(), reviewer));
        Map<String, String> fields = new HashMap<>(saved.fields());
        Map<String, String> fresh = new HashMap<>();
        sent.forEach((name, value) -> {
            Matcher field = FIELD.matcher(name);
            if (field.matches()) {
                // A box that is not ticked is not sent.
                fields.remove(field.group(1) + "-drop");
                fields.remove(field.group(1) + "-silence");
                fresh.put(field.group(1) + SavedAnswers.WHEN, clock.instant().toString());
                fresh.put(name, value.substring(0, Math.min(value.length(), LONGEST)));
            }
        });
        fields.putAll(fresh);
        boolean fits = fields.entrySet().stream()
                        .mapToInt(field ->
                                field.getKey().length() + field.getValue().length())
                        .sum()
                <= MOST_CHARS;
        saved.save(fits ? fields : fresh);
        store.save(saved);
    }
}
