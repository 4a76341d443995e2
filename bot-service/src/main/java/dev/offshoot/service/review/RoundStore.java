package dev.offshoot.service.review;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

public interface RoundStore extends JpaRepository<RoundRecord, Long> {

    List<RoundRecord> findByReviewIdOrderById(long reviewId);
}
