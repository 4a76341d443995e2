package dev.offshoot.service.hook;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.Webhooks;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.Repos;
import dev.offshoot.service.review.OwnPulls;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Makes up for webhooks that never arrived: it has them sent again, and compares what the forge holds with what is known. */
@Service
public class CatchUp {
    private static final Logger LOG = LoggerFactory.getLogger(CatchUp.class);

    private final Forges forges;
    private final Inbox inbox;
    private final Repos repos;
    private final Branches branches;
    private final Runs runs;
    private final Pulls pulls;
    private final OwnPulls own;

    CatchUp(Forges forges, Inbox inbox, Repos repos, Branches branches, Runs runs, Pulls pulls, OwnPulls own) {
        this.forges = forges;
        this.inbox = inbox;
        this.repos = repos;
        this.branches = branches;
        this.runs = runs;
        this.pulls = pulls;
        this.own = own;
    }

    /** One repository's trouble, or one forge's, does not keep the others waiting. */
    public void everywhere() throws ForgeUnavailableException {
        inbox.forgetOld();
        ForgeUnavailableException outage = null;
        for (Forge forge : forges.setUp()) {
            Webhooks hooks = inbox.hooksOf(forge.id()).orElse(null);
            try {
                if (hooks != null) {
                    attempt(forge.title(), () -> hooks.redeliver(id -> inbox.has(forge.id(), id)));
                    for (Repo repo : repos.watchedOn(forge.id())) {
                        attempt(repo.name(), () -> poll(repo, forge));
                    }
                }
            } catch (ForgeUnavailableException e) {
                outage = e;
            }
        }
        if (outage != null) {
            throw outage;
        }
    }

    private interface Step {
        void take() throws IOException;
    }

    private static void attempt(String subject, Step step) throws ForgeUnavailableException {
        try {
            step.take();
        } catch (ForgeUnavailableException e) {
            throw e;
        } catch (IOException e) {
            LOG.warn("Could not catch up with {}", subject, e);
        }
    }

    private void poll(Repo repo, Forge forge) throws IOException {
        Branch main = branches.known(repo, forge.facts(repo.onForge()).defaultBranch())
                .orElse(null);
        if (main != null) {
            try (Mirror mirror = branches.fetch(main)) {
                mirror.tip(main.name()).ifPresent(tip -> runs.pushed(main, tip, ""));
            }
        }
        Set<Integer> followed = new TreeSet<>(own.openIn(repo));
        for (int number : own.openIn(repo)) {
            own.branchOf(repo, number).flatMap(Branch::pullNumber).ifPresent(followed::add);
        }
        for (Pull pull : forge.openPulls(repo.onForge())) {
            Optional<Branch> known = branches.ofPull(repo, pull.number());
            if (known.isEmpty() && !pull.isTheBots()) {
                // It may be older than the bot's installation, so it gets no run until its next push.
                pulls.letThrough(repo, pull.head());
                pulls.branchOf(repo, pull).ifPresent(branch -> runs.passOver(branch, pull.head()));
            } else if (known.filter(branch -> !branch.standsAt(pull.head())).isPresent()) {
                followed.add(pull.number());
            }
        }
        for (int number : followed) {
            pulls.changed(repo, forge.pull(repo.onForge(), number));
        }
    }
}
