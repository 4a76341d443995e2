package dev.offshoot.service.review;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.util.Map;

/** What one reviewer has put in a review's forms, submitted or not. */
@Entity
public class SavedAnswers {
    /** After a test's key, the name of the field that says when its answers were last saved. */
    public static final String WHEN = "-when";

    record Fields(Map<String, String> byName) {}

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private long reviewId;

    private String reviewer = "";
    private String fields = "";

    protected SavedAnswers() {}

    SavedAnswers(long reviewId, String reviewer) {
        this.reviewId = reviewId;
        this.reviewer = reviewer;
    }

    public String reviewer() {
        return reviewer;
    }

    public Map<String, String> fields() {
        return fields.isEmpty()
                ? Map.of()
                : StoredJson.read(fields, Fields.class).byName();
    }

    void save(Map<String, String> all) {
        fields = StoredJson.write(new Fields(all));
    }
}
