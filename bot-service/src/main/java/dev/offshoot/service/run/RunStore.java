package dev.offshoot.service.run;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface RunStore extends JpaRepository<Run, Long> {

    Optional<Run> findFirstByBranchIdAndStatusInOrderById(long branchId, Set<Run.Status> statuses);

    List<Run> findTop30ByBranchRepoIdOrderByIdDesc(long repoId);

    Optional<Run> findFirstByBranchRepoIdOrderByIdDesc(long repoId);

    @Query("select r.branch.id from Run r where r.status in :statuses")
    List<Long> branchesIn(Set<Run.Status> statuses);
}
