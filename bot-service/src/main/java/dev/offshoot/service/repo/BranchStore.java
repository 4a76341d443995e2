package dev.offshoot.service.repo;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;

public interface BranchStore extends JpaRepository<Branch, Long> {

    Optional<Branch> findByRepoAndName(Repo repo, String name);

    Optional<Branch> findFirstByRepoAndPullNumberOrderByIdDesc(Repo repo, int pullNumber);

    List<Branch> findByRepoForgeAndRepoForgeKey(String forge, String forgeKey);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    @Query("select b from Branch b where b.id = :id")
    Branch lock(long id);
}
