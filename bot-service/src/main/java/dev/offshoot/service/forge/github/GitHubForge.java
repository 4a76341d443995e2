package dev.offshoot.service.forge.github;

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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHPermissionType;
import org.kohsuke.github.GHRepository;
import org.springframework.stereotype.Component;

/** GitHub, through tokens that each reach one repository. */
@Component
class GitHubForge implements Forge {

    private final Turns turns;
    private final Connection connection;

    GitHubForge(Connection connection, Turns turns) {
        this.turns = turns;
        this.connection = connection;
    }

    @Override
    public String id() {
        return Server.FORGE;
    }

    @Override
    public String title() {
        return "GitHub";
    }

    @Override
    public boolean isSetUp() {
        return connection.app().isPresent();
    }

    @Override
    public boolean hasPeoplesPulls() {
        return true;
    }

    @Override
    public Optional<String> page(RepoId repo, @Nullable Integer pull) {
        return Optional.of(connection.server().web() + "/" + repo.name() + (pull == null ? "" : "/pull/" + pull));
    }

    @Override
    public boolean reaches(RepoId repo) throws IOException {
        return connection.required().isInstalledOn(repo);
    }

    /** Reading the repository gives its present name, and finds a revoked token before git is handed it. */
    @Override
    public Remote remote(RepoId repo) throws IOException {
        return in(
                repo,
                grant -> new Remote(
                        connection.server().web() + "/" + grant.reread().getFullName() + ".git",
                        new UsernamePasswordCredentialsProvider("x-access-token", grant.token())));
    }

    @Override
    public Facts facts(RepoId repo) throws IOException {
        GHRepository now = in(repo, Grant::reread);
        return new Facts(now.getDefaultBranch(), now.isFork());
    }

    @Override
    public Author bot() throws IOException {
        return connection.required().author();
    }

    @Override
    public int propose(RepoId repo, Proposal proposal) throws IOException {
        return in(repo, grant -> new Pulls(grant).propose(proposal));
    }

    @Override
    public void approve(RepoId repo, int number, Proposal proposal, String commit) throws IOException {
        in(repo, grant -> new Pulls(grant).approve(number, proposal));
    }

    @Override
    public Pull pull(RepoId repo, int number) throws IOException {
        return in(repo, grant -> new Pulls(grant).get(number));
    }

    @Override
    public List<Pull> openPulls(RepoId repo) throws IOException {
        return in(repo, grant -> new Pulls(grant).open());
    }

    @Override
    public MergeResult merge(RepoId repo, int number, String commit, String user) throws IOException {
        return in(repo, grant -> new Pulls(grant).merge(number, commit));
    }

    @Override
    public void close(RepoId repo, int number) throws IOException {
        in(repo, grant -> new Pulls(grant).close(number));
    }

    @Override
    public void askForReview(RepoId repo, int number, String login) throws IOException {
        if (!login.isEmpty() && !login.endsWith("[bot]")) {
            in(repo, grant -> new Pulls(grant).askForReview(number, login));
        }
    }

    @Override
    public void sayOnce(RepoId repo, int number, String key, String markdown) throws IOException {
        turns.take(repo, () -> {
            String bot = connection.required().login();
            in(repo, grant -> new Pulls(grant).sayOnce(number, key, markdown, bot));
        });
    }

    @Override
    public void report(RepoId repo, String commit, Check check) throws IOException {
        turns.take(repo, () -> {
            String app = connection.required().secrets().id();
            in(repo, grant -> CheckRuns.report(grant, app, commit, check));
        });
    }

    /** Nobody has access to a repository that the App has lost. */
    @Override
    public Access access(RepoId repo, String login) throws IOException {
        if (!login.matches("\\w[\\w-]*(\\[bot])?")) {
            return Access.NONE;
        }
        GHPermissionType granted = Failures.unless(
                        Set.of(404), () -> in(repo, grant -> grant.repository().getPermission(login)))
                .orElse(GHPermissionType.NONE);
        return switch (granted) {
            case ADMIN -> Access.ADMIN;
            case WRITE -> Access.WRITE;
            case READ -> Access.READ;
            case NONE, UNKNOWN -> Access.NONE;
        };
    }

    @Override
    public Optional<Boolean> requiresGate(RepoId repo, String branch) throws IOException {
        return in(repo, grant -> CheckRuns.requireGate(grant, branch));
    }

    @Override
    public Optional<byte[]> sign(RepoId repo, Unsigned commit) throws IOException {
        return in(repo, grant -> SignedCommits.sign(grant, commit));
    }

    private <T> T in(RepoId repo, App.Work<T> work) throws IOException {
        return connection.required().in(repo, work);
    }
}
