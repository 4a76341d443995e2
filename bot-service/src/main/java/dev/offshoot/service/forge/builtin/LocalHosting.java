package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.Remote;
import dev.offshoot.service.git.Commits;
import java.io.IOException;
import java.time.Clock;
import java.util.Objects;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.springframework.stereotype.Component;

@Component
record LocalHosting(HostedRepositories repositories, HostedPullStore pulls, Clock clock) implements Hosting {
    @Override
    public Remote remote(String repository) {
        return new Remote(repositories.folder(repository).toString(), null);
    }

    @Override
    public String defaultBranch(String repository) throws IOException {
        try (Repository git = repositories.open(repository)) {
            return Objects.requireNonNull(git.getBranch());
        }
    }

    @Override
    public Pull pull(String repository, int number) throws IOException {
        HostedPull pull = pulls.findByRepositoryAndNumber(repository, number).orElseThrow();
        Proposal proposal = pull.proposal();
        try (Repository git = repositories.open(repository)) {
            ObjectId head = Commits.tip(git, proposal.branch()).orElse(ObjectId.zeroId());
            ObjectId target = Commits.tip(git, proposal.target()).orElse(null);
            Pull.State state = target != null && Commits.contains(git, target, head)
                    ? Pull.State.MERGED
                    : pull.isClosed() ? Pull.State.CLOSED : Pull.State.OPEN;
            return new Pull(
                    number, state, proposal.branch(), head.name(), proposal.target(), BuiltInForge.BOT.name(), false);
        }
    }

    @Override
    public MergeResult merge(String repository, int number, String user) throws IOException {
        HostedPull pull = pulls.findByRepositoryAndNumber(repository, number).orElseThrow();
        try (Repository git = repositories.open(repository)) {
            return new PullMerger(git, pull, user, clock.instant()).merge();
        }
    }
}
