package dev.offshoot.service.review;

import dev.offshoot.model.Silence;
import dev.offshoot.service.repo.Repo;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.transaction.annotation.Transactional;

public interface SilencedTests extends JpaRepository<SilencedTest, Long> {
    List<SilencedTest> findByRepoIdOrderByIdDesc(long repoId);

    @Transactional
    void deleteByIdAndRepoId(long id, long repoId);

    default List<Silence> goalsIn(Repo repo) {
        return findByRepoIdOrderByIdDesc(repo.id()).stream()
                .flatMap(test -> test.content().goals().stream())
                .distinct()
                .toList();
    }
}
