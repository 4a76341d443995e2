package dev.offshoot.service.review;

import dev.offshoot.service.protocol.Judgement;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;

/** Who submitted a round, when, and what came of it. */
@Entity
public class RoundRecord {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private long reviewId;
    private String reviewer = "";
    private Instant submittedAt = Instant.EPOCH;
    private String judgement = "";

    protected RoundRecord() {}

    RoundRecord(long reviewId, String reviewer, Instant submittedAt, Judgement judgement) {
        this.reviewId = reviewId;
        this.reviewer = reviewer;
        this.submittedAt = submittedAt;
        this.judgement = StoredJson.write(judgement);
    }

    public long reviewId() {
        return reviewId;
    }

    public String reviewer() {
        return reviewer;
    }

    public Instant submittedAt() {
        return submittedAt;
    }

    public Judgement judgement() {
        return StoredJson.read(judgement, Judgement.class);
    }
}
