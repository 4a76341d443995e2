package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.config.GitHost;
import dev.offshoot.service.config.Ticker;
import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.BranchStore;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tells the bot of each push. The repository itself is the record, so one that could not be told is told later. */
@Component
class Announcer {
    private static final Logger LOG = LoggerFactory.getLogger(Announcer.class);

    private final Set<String> untold = ConcurrentHashMap.newKeySet();
    private final Ticker retries = new Ticker("announcer", Duration.ofSeconds(2), this::tellTheUntold);
    private final HostedRepositories repositories;
    private final BranchStore branches;
    private final GitHost host;
    private final ApplicationEventPublisher events;

    Announcer(HostedRepositories repositories, BranchStore branches, GitHost host, ApplicationEventPublisher events) {
        this.repositories = repositories;
        this.branches = branches;
        this.host = host;
        this.events = events;
    }

    /** The tip is null if the branch was deleted. */
    void moved(Repository repository, String branch, @Nullable ObjectId tip) {
        String name = HostedRepositories.nameOf(repository);
        try {
            HostedRepositories.chooseDefaultBranch(repository);
            tell(name, branch, tip);
        } catch (IOException | RuntimeException e) {
            LOG.warn("The push to {} is recorded later", name, e);
            untold.add(name);
        }
    }

    private void tell(String repository, String branch, @Nullable ObjectId tip) {
        events.publishEvent(new ForgeEvent.Push(
                new RepoId(BuiltInForge.ID, repository, repository), branch, tip == null ? null : tip.name(), ""));
    }

    /** A service that died between taking a push and recording it learns of that push here. */
    @EventListener(ApplicationStartedEvent.class)
    void start() throws IOException {
        if (host.isHere()) {
            untold.addAll(repositories.names());
            tellTheUntold();
            retries.start();
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        retries.stop();
    }

    private void tellTheUntold() {
        for (String name : List.copyOf(untold)) {
            untold.remove(name);
            try {
                tellEveryBranch(name);
            } catch (IOException | RuntimeException e) {
                untold.add(name);
                LOG.warn("The pushes to {} are recorded later: {}", name, e.toString());
            }
        }
    }

    private void tellEveryBranch(String name) throws IOException {
        Map<String, @Nullable ObjectId> tips = new HashMap<>();
        for (Branch known : branches.findByRepoForgeAndRepoForgeKey(BuiltInForge.ID, name)) {
            if (!known.isSetAside() && known.head().isPresent()) {
                tips.put(known.name(), null);
            }
        }
        try (Repository repository = repositories.open(name)) {
            HostedRepositories.chooseDefaultBranch(repository);
            for (Ref branch : repository.getRefDatabase().getRefsByPrefix(Constants.R_HEADS)) {
                tips.put(branch.getName().substring(Constants.R_HEADS.length()), branch.getObjectId());
            }
        }
        tips.forEach((branch, tip) -> tell(name, branch, tip));
    }
}
