package dev.offshoot.service.repo;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;

public interface RepoStore extends JpaRepository<Repo, Long> {

    Optional<Repo> findByForgeAndForgeKey(String forge, String forgeKey);

    /** A name that was freed may have been taken again. */
    Optional<Repo> findFirstByForgeAndNameIgnoreCaseOrderByRemovedAscIdDesc(String forge, String name);

    default Optional<Repo> findByForgeAndName(String forge, String name) {
        return findFirstByForgeAndNameIgnoreCaseOrderByRemovedAscIdDesc(forge, name);
    }

    List<Repo> findAllByOrderByName();

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    @Query("select r from Repo r where r.id = :id")
    Repo lock(long id);
}
