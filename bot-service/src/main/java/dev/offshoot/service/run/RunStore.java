package dev.offshoot.service.run;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface RunStore extends JpaRepository<Run, Long> {

    Optional<Run> findFirstByBranchIdAndStatusInOrderById(long branchId, Set<Run.Status> statuses);

    boolean existsByBranchId(long branchId);

    boolean existsByIdAndStatus(long id, Run.Status status);

    List<Run> findTop30ByBranchRepoIdOrderByIdDesc(long repoId);

    Optional<Run> findFirstByBranchRepoIdOrderByIdDesc(long repoId);

    Optional<Run> findFirstByBranchIdAndReportedFalseOrderById(long branchId);

    Optional<Run> findFirstByBranchIdAndBaseNotNullOrderByIdDesc(long branchId);

    List<Run> findByBranchIdAndStatusIn(long branchId, Set<Run.Status> statuses);

    /** And those with a run whose end the forge has not been told of. */
    @Query("select r.branch.id from Run r where r.status in :statuses or r.reported = false")
    List<Long> branchesIn(Set<Run.Status> statuses);
}
