package dev.offshoot.service.forge.builtin;

import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

interface HostedPullStore extends JpaRepository<HostedPull, Long> {

    Optional<HostedPull> findByRepositoryAndBranch(String repository, String branch);

    Optional<HostedPull> findByRepositoryAndNumber(String repository, int number);

    List<HostedPull> findByRepositoryAndClosedFalse(String repository);

    int countByRepository(String repository);
}
