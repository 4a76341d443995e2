package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Remote;
import java.io.IOException;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jgit.lib.Repository;
import org.springframework.stereotype.Service;

/** The forge that lives in the service's own data folder and database. */
@Service
public class BuiltInForge implements Forge {

    public static final String ID = "builtin";

    private final HostedRepositories repositories;
    private final HostedPullStore pulls;
    private final Clock clock;

    BuiltInForge(HostedRepositories repositories, HostedPullStore pulls, Clock clock) {
        this.repositories = repositories;
        this.pulls = pulls;
        this.clock = clock;
    }

    public boolean hosts(String repository) {
        return repositories.exists(repository);
    }

    @Override
    public String id() {
        return ID;
    }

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
    public synchronized int propose(String repository, Proposal proposal) {
        HostedPull pull = pulls.findByRepositoryAndBranch(repository, proposal.branch())
                .orElseGet(() -> new HostedPull(repository, pulls.countByRepository(repository) + 1));
        pull.describe(proposal, null);
        return pulls.save(pull).number();
    }

    @Override
    public void approve(String repository, int number, Proposal proposal, String commit) {
        HostedPull pull = pull(repository, number);
        pull.describe(proposal, commit);
        pulls.save(pull);
    }

    @Override
    public Optional<Proposal> pullRequest(String repository, int number) {
        return pulls.findByRepositoryAndNumber(repository, number).map(HostedPull::proposal);
    }

    @Override
    public MergeResult merge(String repository, int number, String user) throws IOException {
        HostedPull pull = pull(repository, number);
        try (Repository git = repositories.open(pull.repository())) {
            MergeResult result = new PullMerger(git, pull, user, clock.instant()).merge();
            if (result instanceof MergeResult.Merged) {
                close(repository, number);
            }
            return result;
        }
    }

    @Override
    public void close(String repository, int number) {
        HostedPull pull = pull(repository, number);
        pull.close();
        pulls.save(pull);
    }

    private HostedPull pull(String repository, int number) {
        return pulls.findByRepositoryAndNumber(repository, number).orElseThrow();
    }
}
