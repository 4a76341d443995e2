package dev.offshoot.service.hook;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.Webhooks;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.Repos;
import dev.offshoot.service.review.OwnPulls;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    private static final int MOST_FAILURES_IN_A_ROW = 3;

    private final Forges forges;
    private final Inbox inbox;
    private final Repos repos;
    private final Branches branches;
    private final Runs runs;
    private final PullEvents pulls;
    private final OwnPulls own;

    CatchUp(Forges forges, Inbox inbox, Repos repos, Branches branches, Runs runs, PullEvents pulls, OwnPulls own) {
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
        List<ForgeUnavailableException> outages = new ArrayList<>();
        for (Forge forge : forges.setUp()) {
            inbox.hooksOf(forge.id()).ifPresent(hooks -> outages.addAll(on(forge, hooks)));
        }
        if (!outages.isEmpty()) {
            throw Collections.max(outages, Comparator.comparing(ForgeUnavailableException::pause));
        }
    }

    /** Returns its outages. It leaves a forge that asks for a pause, or that fails several times in a row. */
    private List<ForgeUnavailableException> on(Forge forge, Webhooks hooks) {
        Map<String, Step> steps = new LinkedHashMap<>();
        steps.put(forge.title(), () -> hooks.redeliver(id -> inbox.has(forge.id(), id)));
        repos.watchedOn(forge.id()).forEach(repo -> steps.put(repo.name(), () -> at(repo)));
        List<ForgeUnavailableException> outages = new ArrayList<>();
        int inARow = 0;
        for (Map.Entry<String, Step> step : steps.entrySet()) {
            try {
                step.getValue().take();
                inARow = 0;
            } catch (ForgeUnavailableException e) {
                outages.add(e);
                if (++inARow == MOST_FAILURES_IN_A_ROW || !e.pause().isZero()) {
                    break;
                }
            } catch (IOException e) {
                LOG.warn("Could not catch up with {}", step.getKey(), e);
            }
        }
        return outages;
    }

    private interface Step {
        void take() throws IOException;
    }

    /** Compares one repository with what is known of it. */
    public void at(Repo repo) throws IOException {
        Forge forge = forges.named(repo.forge());
        Branch main = branches.known(repo, forge.facts(repo.onForge()).defaultBranch())
                .orElse(null);
        if (main != null) {
            branches.tipOf(main).ifPresent(tip -> runs.pushed(main, tip, ""));
        }
        List<Integer> ours = own.openIn(repo);
        Set<Integer> followed = new TreeSet<>(ours);
        for (int number : ours) {
            own.branchOf(repo, number).flatMap(Branch::pullNumber).ifPresent(followed::add);
        }
        for (Pull pull : forge.openPulls(repo.onForge())) {
            Optional<Branch> known = branches.ofPull(repo, pull.number());
            if (pull.isTheBots()
                    || known.filter(branch -> branch.standsAt(pull.head())).isPresent()) {
                continue;
            }
            if (known.isEmpty() && !repo.polled()) {
                // It may be older than the bot's installation, so it gets no run until a webhook tells of it.
                pulls.letThrough(repo, pull.head());
                pulls.branchOf(repo, pull).ifPresent(branch -> runs.passOver(branch, pull.head()));
            } else {
                followed.add(pull.number());
            }
        }
        for (int number : followed) {
            pulls.changed(repo, forge.pull(repo.onForge(), number));
        }
        repos.polled(repo);
    }
}
