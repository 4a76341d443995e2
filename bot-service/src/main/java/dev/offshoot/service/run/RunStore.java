package dev.offshoot.service.run;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface RunStore extends JpaRepository<Run, Long> {

    Optional<Run> findFirstByBranchIdAndStatusInOrderById(long branchId, Set<Run.Status> statuses);

    boolean existsByBranchId(long branchId);

    List<Run> findByBranchRepoIdAndStatusAndAdmittedTrue(long repoId, Run.Status status);

    List<Run> findByStatusInOrderById(Set<Run.Status> statuses);

    List<Run> findTop30ByBranchRepoIdAndIdLessThanOrderByIdDesc(long repoId, long id);

    Optional<Run> findFirstByBranchRepoIdAndResultNotNullOrderByIdDesc(long repoId);

    boolean existsByBranchRepoIdAndIdLessThan(long repoId, long id);

    boolean existsByIdAndStatus(long id, Run.Status status);

    List<Run> findTop30ByBranchRepoIdOrderByIdDesc(long repoId);

    Optional<Run> findFirstByBranchRepoIdOrderByIdDesc(long repoId);

    Optional<Run> findFirstByBranchIdAndReportedFalseOrderById(long branchId);

    Optional<Run> findFirstByBranchIdAndBaseNotNullOrderByIdDesc(long branchId);

    List<Run> findByBranchIdAndStatusIn(long branchId, Set<Run.Status> statuses);

    /** Those with a run whose end the forge has not been told of. */
    @Query("select r.branch.id from Run r where r.reported = false")
    List<Long> unreportedBranches();

    @Query("select r.branch.id from Run r where r.reported = false and r.branch.repo.id = :repoId")
    List<Long> unreportedBranchesIn(long repoId);

    List<Run> findByBranchRepoIdAndStatusInOrderById(long repoId, Set<Run.Status> statuses);
}
