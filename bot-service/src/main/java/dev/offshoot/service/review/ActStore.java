package dev.offshoot.service.review;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

public interface ActStore extends JpaRepository<ActRecord, Long> {
    List<ActRecord> findByReviewIdOrderById(long reviewId);
}
