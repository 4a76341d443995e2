package dev.offshoot.service.review;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;

/** All that one reviewer submitted at one time. */
@Entity
public class ActRecord {
    record Acts(List<Act> all) {}

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private long reviewId;

    private String reviewer = "";
    private Instant madeAt = Instant.EPOCH;
    private int round;
    private String acts = "";

    protected ActRecord() {}

    ActRecord(long reviewId, String reviewer, Instant madeAt, int round, List<Act> acts) {
        this.reviewId = reviewId;
        this.reviewer = reviewer;
        this.madeAt = madeAt;
        this.round = round;
        this.acts = StoredJson.write(new Acts(acts));
    }

    public String reviewer() {
        return reviewer;
    }

    public Instant madeAt() {
        return madeAt;
    }

    public int round() {
        return round;
    }

    public List<Act> acts() {
        return StoredJson.read(acts, Acts.class).all();
    }
}
