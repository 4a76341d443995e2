package dev.offshoot.service.review;

import dev.offshoot.model.Silence;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;

/** A test that a reviewer dropped with its goals, or called a bug. */
@Entity
public class SilencedTest {
    public record Content(String test, String reason, List<Silence> goals) {}

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private long repoId;

    private String reviewer = "";
    private Instant silencedAt = Instant.EPOCH;
    private String content = "";

    protected SilencedTest() {}

    SilencedTest(long repoId, String reviewer, Instant silencedAt, Content content) {
        this.repoId = repoId;
        this.reviewer = reviewer;
        this.silencedAt = silencedAt;
        this.content = StoredJson.write(content);
    }

    public long id() {
        return id;
    }

    public String reviewer() {
        return reviewer;
    }

    public Instant silencedAt() {
        return silencedAt;
    }

    public Content content() {
        return StoredJson.read(content, Content.class);
    }
}
