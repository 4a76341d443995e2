package dev.offshoot.service.repo;

import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

public interface RepoStore extends JpaRepository<Repo, Long> {

    Optional<Repo> findByForgeAndName(String forge, String name);

    List<Repo> findAllByOrderByName();
}
