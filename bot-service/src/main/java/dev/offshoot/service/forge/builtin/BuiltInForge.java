package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.config.GitHost;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forge.Unsigned;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.Remote;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.Turns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The forge that lives in the service's own data folder and database. */
@Service
public class BuiltInForge implements Forge {

    public static final String ID = "builtin";

    static final Author BOT = new Author("Offshoot", "bot@offshoot.invalid");

    private final HostedRepositories repositories;
    private final HostedPullStore pulls;
    private final Hosting hosting;
    private final Turns turns;

    BuiltInForge(LocalHosting local, GitHost host, Turns turns, ServiceOptions options) {
        this.turns = turns;
        repositories = local.repositories();
        pulls = local.pulls();
        hosting = host.isHere() ? local : new RemoteHosting(host, options.forgeTimeout());
    }

    @Override
    public boolean takesPushesHere() {
        return hosting instanceof LocalHosting;
    }

    public boolean hosts(String repository) {
        return repositories.exists(repository);
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Offshoot";
    }

    @Override
    public boolean isSetUp() {
        return true;
    }

    @Override
    public boolean hasPeoplesPulls() {
        return false;
    }

    @Override
    public Optional<String> page(RepoId repo, @Nullable Integer pull) {
        return Optional.empty();
    }

    @Override
    public boolean reaches(RepoId repo) {
        // None is ever deleted.
        return true;
    }

    @Override
    public Remote remote(RepoId repo) throws IOException {
        return hosting.remote(repo.key());
    }

    @Override
    public Facts facts(RepoId repo) throws IOException {
        return new Facts(hosting.defaultBranch(repo.key()), false);
    }

    @Override
    public Author bot() {
        return BOT;
    }

    @Override
    public int propose(RepoId repo, Proposal proposal) throws IOException {
        var number = new AtomicInteger();
        turns.take(repo, () -> {
            HostedPull pull = pulls.findByRepositoryAndBranch(repo.key(), proposal.branch())
                    .orElseGet(() -> new HostedPull(repo.key(), pulls.countByRepository(repo.key()) + 1));
            pull.describe(proposal, null);
            number.set(pulls.save(pull).number());
        });
        return number.get();
    }

    @Override
    public void approve(RepoId repo, int number, Proposal proposal, String commit) {
        HostedPull pull = hosted(repo, number);
        pull.describe(proposal, commit);
        pulls.save(pull);
    }

    @Override
    public Pull pull(RepoId repo, int number) throws IOException {
        return hosting.pull(repo.key(), number);
    }

    @Override
    public List<Pull> openPulls(RepoId repo) throws IOException {
        List<Pull> open = new ArrayList<>();
        for (HostedPull pull : pulls.findByRepositoryAndClosedFalse(repo.key())) {
            open.add(pull(repo, pull.number()));
        }
        return open;
    }

    /** The merger knows the approved commit itself, and also takes people's commits on top of it. */
    @Override
    public MergeResult merge(RepoId repo, int number, String commit, String user) throws IOException {
        MergeResult result = hosting.merge(repo.key(), number, user);
        if (result instanceof MergeResult.Merged) {
            close(repo, number);
        }
        return result;
    }

    @Override
    public void close(RepoId repo, int number) {
        HostedPull pull = hosted(repo, number);
        pull.close();
        pulls.save(pull);
    }

    @Override
    public void askForReview(RepoId repo, int number, String login) {
        // Its one user finds every review on the home page.
    }

    @Override
    public void sayOnce(RepoId repo, int number, String key, String markdown) {
        // The review's page is the pull request, and shows the bot's note.
    }

    @Override
    public void report(RepoId repo, String commit, Check check) {
        // The run's page is the advisory check, and only an approved commit can be merged.
    }

    @Override
    public Access access(RepoId repo, String login) {
        return Access.NONE;
    }

    @Override
    public Optional<Boolean> requiresGate(RepoId repo, String branch) {
        return Optional.of(true);
    }

    @Override
    public Optional<byte[]> sign(RepoId repo, Unsigned commit) {
        return Optional.empty();
    }

    private HostedPull hosted(RepoId repo, int number) {
        return pulls.findByRepositoryAndNumber(repo.key(), number).orElseThrow();
    }
}
