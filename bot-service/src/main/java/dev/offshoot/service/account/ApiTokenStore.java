package dev.offshoot.service.account;

import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

interface ApiTokenStore extends JpaRepository<ApiToken, Long> {
    Optional<ApiToken> findByHash(String hash);

    List<ApiToken> findByForgeAndLoginOrderByIdDesc(String forge, String login);
}
