package dev.offshoot.service.review;

import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

public interface SavedAnswerStore extends JpaRepository<SavedAnswers, Long> {
    Optional<SavedAnswers> findByReviewIdAndReviewer(long reviewId, String reviewer);

    List<SavedAnswers> findByReviewIdOrderById(long reviewId);
}
