package dev.offshoot.service.review;

import dev.offshoot.service.repo.Repo;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface ReviewStore extends JpaRepository<Review, Long> {

    Optional<Review> findByBranchIdAndStateIn(long branchId, Set<Review.State> states);

    Optional<Review> findFirstByBranchIdAndStateInAndBlockedFalseOrderById(long branchId, Set<Review.State> states);

    boolean existsByBranchIdAndStateIn(long branchId, Set<Review.State> states);

    long countByBranchRepoIdAndStateIn(long repoId, Set<Review.State> states);

    Optional<Review> findFirstByBranchRepoIdOrderByIdDesc(long repoId);

    @Query("select r.id from Review r where r.branch.repo.id = :repoId and r.state = :state and r.changedAt >= :since")
    List<Long> idsIn(long repoId, Review.State state, Instant since);

    boolean existsByIdAndStep(long id, int step);

    List<Review> findTop30ByBranchRepoIdOrderByIdDesc(long repoId);

    List<Review> findTop100ByBranchRepoInAndStateInOrderByIdDesc(List<Repo> repos, Set<Review.State> states);

    List<Review> findByBranchIdAndDeclinedTrue(long branchId);

    List<Review> findByBranchRepoIdAndBotCommit(long repoId, String commit);

    List<Review> findByBranchRepoIdAndStateIn(long repoId, Set<Review.State> states);

    Optional<Review> findFirstByBranchRepoIdAndPullNumberOrderByIdDesc(long repoId, int pullNumber);

    List<Review> findByStateAndWaitingSinceLessThanEqualOrderById(Review.State state, Instant latest);

    @Query("select r.branch.id from Review r where r.state in :states and r.blocked = false")
    List<Long> branchesIn(Set<Review.State> states);

    @Query("select r.branch.id from Review r where r.id = :id")
    Optional<Long> branchOf(long id);

    @Query(
            "select r.branch.id from Review r where r.state in :states and r.blocked = false and r.branch.repo.id = :repoId")
    List<Long> branchesIn(Set<Review.State> states, long repoId);
}
