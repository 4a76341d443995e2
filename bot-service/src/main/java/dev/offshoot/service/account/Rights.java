package dev.offshoot.service.account;

import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.repo.Repo;
import java.io.IOException;
import java.security.Principal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;

/** What someone who is logged in may do with a repository. */
@Component
public class Rights {

    private static final Logger LOG = LoggerFactory.getLogger(Rights.class);
    private static final Duration MEMORY = Duration.ofMinutes(1);

    private record Question(long repoId, String login) {}

    private record Answer(Access access, Instant expires) {}

    private final Map<Question, Answer> answers = new ConcurrentHashMap<>();
    private final Forges forges;
    private final Clock clock;

    Rights(Forges forges, Clock clock) {
        this.forges = forges;
        this.clock = clock;
    }

    /** Whether this is the one who has the service's password. */
    public static boolean isOperator(@Nullable Principal visitor) {
        return visitor instanceof Authentication known && known.getAuthorities().contains(Accounts.OPERATOR);
    }

    public Access of(@Nullable Principal visitor, Repo repo) throws ForgeUnavailableException {
        if (isOperator(visitor)) {
            return Access.ADMIN;
        }
        if (!(visitor instanceof Authentication known && known.getPrincipal() instanceof ForgeUser user)
                || !user.forge().equals(repo.forge())
                || repo.removed()) {
            return Access.NONE;
        }
        Instant now = clock.instant();
        Question question = new Question(repo.id(), user.login());
        Answer answer = answers.get(question);
        if (answer == null || !answer.expires().isAfter(now)) {
            answers.values().removeIf(old -> !old.expires().isAfter(now));
            answer = new Answer(ask(repo, user.login()), now.plus(MEMORY));
            answers.put(question, answer);
        }
        return answer.access();
    }

    private Access ask(Repo repo, String login) throws ForgeUnavailableException {
        try {
            return forges.named(repo.forge()).access(repo.onForge(), login);
        } catch (ForgeUnavailableException e) {
            throw e;
        } catch (IOException e) {
            LOG.warn("{} would not say what {} may do with {}: {}", repo.forge(), login, repo.name(), e.getMessage());
            return Access.NONE;
        }
    }
}
