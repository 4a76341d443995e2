package dev.offshoot.service.budget;

import java.time.Instant;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface SpendingStore extends JpaRepository<Spending, Long> {
    List<Spending> findByRepoIdAndStartedAtGreaterThanEqual(long repoId, Instant since);

    @Query("select coalesce(sum(s.seconds), 0) from Spending s where s.repoId = :repoId and s.startedAt >= :since")
    long secondsSince(long repoId, Instant since);
}
