package dev.offshoot.service.hook;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.Repos;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Acts on a forge's events. Each is only a hint: what counts is how the forge says that things now stand. */
@Service
class Reactions {
    private final Repos repos;
    private final Branches branches;
    private final Forges forges;
    private final Runs runs;
    private final PullEvents pulls;
    private final Commands commands;

    Reactions(Repos repos, Branches branches, Forges forges, Runs runs, PullEvents pulls, Commands commands) {
        this.repos = repos;
        this.branches = branches;
        this.forges = forges;
        this.runs = runs;
        this.pulls = pulls;
        this.commands = commands;
    }

    /** A forge inside the service needs no webhook. */
    @EventListener
    void hear(ForgeEvent event) throws IOException {
        to(event);
    }

    void to(ForgeEvent event) throws IOException {
        if (event instanceof ForgeEvent.Removed) {
            // It may have been installed again since.
            if (!forges.named(event.repo().forge()).reaches(event.repo())) {
                repos.removed(event.repo());
            }
            return;
        }
        Repo repo = event instanceof ForgeEvent.Seen ? repos.seen(event.repo()) : repos.of(event.repo());
        if (repo.removed()) {
            return;
        }
        Forge forge = forges.named(repo.forge());
        if (event instanceof ForgeEvent.Push push) {
            pushed(repo, push, forge);
        } else if (event instanceof ForgeEvent.PullChanged changed) {
            pulls.changed(repo, forge.pull(repo.onForge(), changed.number()));
        } else if (event instanceof ForgeEvent.Commented comment) {
            commands.obey(repo, comment);
        } else if (event instanceof ForgeEvent.MergeQueued queued) {
            pulls.letThrough(repo, queued.commit());
        } else if (event instanceof ForgeEvent.Rechecked rechecked) {
            commands.recheck(repo, rechecked.commit());
        }
    }

    private void pushed(Repo repo, ForgeEvent.Push push, Forge forge) throws IOException {
        if (push.branch().startsWith(Proposal.BRANCH_PREFIX)) {
            return;
        }
        if (forge.hasPeoplesPulls()) {
            // Any other branch is heard of through its pull request. Nothing runs unasked in a fork.
            Forge.Facts facts = forge.facts(repo.onForge());
            if (facts.isFork() || !push.branch().equals(facts.defaultBranch())) {
                return;
            }
        }
        runs.pushed(branches.of(repo, push.branch()), push.commit(), push.pusher());
    }
}
