package dev.offshoot.service.review;

import java.time.Instant;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface RoundStore extends JpaRepository<RoundRecord, Long> {

    List<RoundRecord> findByReviewIdOrderById(long reviewId);

    @Query(
            "select d from RoundRecord d, Review r where d.reviewId = r.id and r.branch.repo.id = :repoId and d.submittedAt >= :since")
    List<RoundRecord> inRepoSince(long repoId, Instant since);
}
