package dev.offshoot.service.harness.github;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.Host.PullView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import tools.jackson.databind.node.ObjectNode;

/** People at the stand-in for GitHub. When one of their actions returns, its webhooks have been sent. */
public final class GitHubHost implements Host {
    private interface Action<T> {
        T on(Hosted repo) throws IOException;
    }

    private interface Change {
        void to(Hosted repo) throws IOException;
    }

    private final StandIn server;
    private final Site site;

    public GitHubHost() {
        try {
            server = new StandIn();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        site = server.site;
    }

    private <T> T read(String repository, Action<T> action) {
        // A story that waits for something learns at once why it will not come.
        assertThat(server.violations).as("what broke GitHub's contract").isEmpty();
        synchronized (site) {
            try {
                return action.on(site.named(repository));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private <T> T act(String repository, Action<T> action) {
        T result = read(repository, action);
        site.hooks.flush();
        return result;
    }

    private void change(String repository, Change change) {
        act(repository, repo -> {
            change.to(repo);
            return repo;
        });
    }

    @Override
    public String id() {
        return "github";
    }

    public String url() {
        return site.url;
    }

    public Faults faults() {
        return server.faults;
    }

    public Hooks hooks() {
        return site.hooks;
    }

    /** Fails if anything broke GitHub's contract since this was last called. */
    public void assertContractKept() {
        List<String> found = List.copyOf(server.violations);
        server.violations.removeAll(found);
        assertThat(found).as("what broke GitHub's contract").isEmpty();
    }

    @Override
    public Map<String, String> connect(URI service) {
        site.app.settings = Json.of(
                "hook_attributes",
                        Json.of("url", service.resolve("/hooks/github").toString()),
                "callback_urls",
                        List.of(service.resolve("/login/forge/github/callback").toString()),
                "default_permissions",
                        Map.of(
                                "contents",
                                "write",
                                "pull_requests",
                                "write",
                                "checks",
                                "write",
                                "metadata",
                                "read",
                                "merge_queues",
                                "read"),
                "default_events",
                        List.of(
                                "push",
                                "pull_request",
                                "issue_comment",
                                "merge_group",
                                "check_run",
                                "check_suite",
                                "repository"));
        return Map.of(
                "OFFSHOOT_GITHUB_URL", site.url,
                "OFFSHOOT_GITHUB_APP_ID", String.valueOf(App.ID),
                "OFFSHOOT_GITHUB_PRIVATE_KEY", Crypto.pem(App.KEY),
                "OFFSHOOT_GITHUB_WEBHOOK_SECRET", site.app.webhookSecret,
                "OFFSHOOT_GITHUB_CLIENT_ID", App.CLIENT_ID,
                "OFFSHOOT_GITHUB_CLIENT_SECRET", site.app.clientSecret);
    }

    @Override
    public String create(String name) {
        synchronized (site) {
            try {
                site.create(OWNER, name);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        install(OWNER + "/" + name);
        return act(OWNER + "/" + name, Hosted::fullName);
    }

    public void install(String repository) {
        change(repository, repo -> {
            repo.installation = site.account(OWNER);
            tellInstallation(repo, "added");
        });
    }

    public void markAsFork(String repository) {
        change(repository, repo -> repo.isFork = true);
    }

    public void uninstall(String repository) {
        change(repository, repo -> {
            tellInstallation(repo, "removed");
            repo.installation = 0;
        });
    }

    private void tellInstallation(Hosted repo, String action) {
        ObjectNode event =
                Json.of("action", action, "repositories_added", List.of(), "repositories_removed", List.of());
        event.withArrayProperty("repositories_" + action).add(repo.json().retain("id", "name", "full_name", "private"));
        site.hooks.send(repo, "installation_repositories", repo.owner, event);
    }

    public RepoId repoId(String repository) {
        return read(repository, repo -> new RepoId(id(), String.valueOf(repo.id), repo.fullName()));
    }

    @Override
    public String gitUrl(String repository) {
        String owner = read(repository, repo -> repo.owner);
        return site.url.replace("//", "//" + owner + ":" + site.password + "@") + "/" + repository + ".git";
    }

    @Override
    public List<PullView> pulls(String repository) {
        return read(
                repository,
                repo -> repo.pulls.stream()
                        .map(pull -> new PullView(
                                pull.number,
                                pull.open ? "open" : pull.mergeCommit == null ? "closed" : "merged",
                                pull.draft,
                                pull.branch,
                                pull.target,
                                pull.head,
                                pull.title,
                                Objects.requireNonNullElse(pull.body, ""),
                                List.copyOf(pull.reviewers)))
                        .toList());
    }

    @Override
    public int openPull(String repository, String branch, String target) {
        return act(repository, repo -> repo.open(repo, branch, target, OWNER, pull -> {}).number);
    }

    @Override
    public int openPullFromFork(String repository, Clone work, String target) {
        Hosted fork = act(repository, repo -> {
            repo.isPrivate = false;
            site.hooks.send(repo, "repository", OWNER, Json.of("action", "publicized"));
            Hosted made = site.create(STRANGER, repo.name);
            made.isFork = true;
            made.isPrivate = false;
            return made;
        });
        work.git("push", gitUrl(fork.fullName()), "HEAD:refs/heads/patch-1");
        return act(repository, repo -> repo.open(fork, "patch-1", target, STRANGER, pull -> {}).number);
    }

    @Override
    public void merge(String repository, int number, boolean squash) {
        change(repository, repo -> {
            repo.pull(number).setDraft(false, OWNER);
            repo.pull(number).merge(squash, OWNER);
        });
    }

    /** Puts a pull request in the merge queue, and returns the commit that the queue wants checked. */
    public String enqueue(String repository, int number) {
        return act(repository, repo -> {
            PullRequest pull = repo.pull(number);
            String base = repo.store.tip(pull.target);
            String commit = pull.trial(false, OWNER);
            String ref = "refs/heads/gh-readonly-queue/%s/pr-%d-%s".formatted(pull.target, number, base);
            repo.store.point(ref, commit);
            repo.moved(ref, Hosted.NONE, commit, "github-merge-queue[bot]");
            site.hooks.send(
                    repo,
                    "merge_group",
                    OWNER,
                    Json.of(
                            "action",
                            "checks_requested",
                            "merge_group",
                            Json.of(
                                    "head_sha",
                                    commit,
                                    "head_ref",
                                    ref,
                                    "base_sha",
                                    base,
                                    "base_ref",
                                    "refs/heads/" + pull.target,
                                    "head_commit",
                                    Json.of("id", commit))));
            return commit;
        });
    }

    /** Presses "Re-run" on the newest check of a commit. */
    public void rerun(String repository, String commit) {
        change(
                repository,
                repo -> site.hooks.send(
                        repo,
                        "check_run",
                        OWNER,
                        Json.of(
                                "action",
                                "rerequested",
                                "check_run",
                                repo.runsOn(commit).get(0))));
    }

    @Override
    public void close(String repository, int number) {
        change(repository, repo -> repo.pull(number).end(null, OWNER));
    }

    @Override
    public void comment(String repository, int number, String login, String text) {
        act(repository, repo -> repo.pull(number).comment(login, text));
    }

    @Override
    public List<String> comments(String repository, int number) {
        return read(
                repository,
                repo -> repo.pull(number).comments.stream()
                        .map(comment -> comment.get("body").asString())
                        .toList());
    }

    @Override
    public String check(String repository, String commit, String name) {
        String word = read(repository, repo -> repo.check(commit, name));
        return switch (word) {
            case "queued", "in_progress" -> "running";
            case "action_required" -> "waiting";
            case "success" -> "passed";
            default -> word;
        };
    }

    public List<Integer> annotationsOfEachRun(String repository, String commit) {
        return read(
                repository,
                repo -> repo.runsOn(commit).stream()
                        .map(run -> run.at("/output/annotations_count").asInt())
                        .toList());
    }

    @Override
    public String rename(String repository, String name) {
        return move(repository, "renamed", repo -> repo.name = name);
    }

    /** To an account with an installation of its own. Returns the new full name. */
    public String transfer(String repository, String owner) {
        return move(repository, "transferred", repo -> {
            repo.owner = owner;
            repo.installation = site.account(owner);
        });
    }

    private String move(String repository, String action, Change change) {
        return act(repository, repo -> {
            repo.formerNames.add(repo.fullName());
            change.to(repo);
            site.hooks.send(repo, "repository", OWNER, Json.of("action", action));
            return repo.fullName();
        });
    }

    @Override
    public void require(String repository, String branch, String check) {
        change(
                repository,
                repo -> repo.protection
                        .computeIfAbsent(branch, key -> new ArrayList<>())
                        .add(check));
    }

    public void requireByRuleset(String repository, String branch, List<String> checks) {
        change(repository, repo -> repo.rules.put(branch, checks));
    }

    /** Gives someone the permission "read", "write" or "admin". */
    public void grant(String repository, String login, String permission) {
        change(repository, repo -> repo.collaborators.put(login, permission));
    }

    /** As some plans do. */
    public void refuseDrafts(String repository) {
        change(repository, repo -> repo.allowsDrafts = false);
    }

    /** For each token given out that may write, the number of repositories it is narrowed to; zero is all. */
    public List<Integer> reachOfWritingTokens() {
        synchronized (site) {
            return site.app.issued.stream()
                    .filter(token -> token.permissions().containsValue("write"))
                    .map(token -> token.repositories().size())
                    .toList();
        }
    }

    @Override
    public boolean isSigned(String repository, String commit) {
        return read(repository, repo -> repo.store.isSigned(commit));
    }

    @Override
    public URI authorize(URI page, String login) {
        return redirectOf(Jsoup.connect(page.toString()).cookie("user", login));
    }

    /** Plays a browser that submits a manifest, and returns where GitHub sends it back to. */
    public URI register(URI page, String manifest) {
        return redirectOf(
                Jsoup.connect(page.toString()).method(Connection.Method.POST).data("manifest", manifest));
    }

    private URI redirectOf(Connection request) {
        assertThat(request.request().url().toString()).startsWith(site.url + "/");
        try {
            String location = request.followRedirects(false)
                    .ignoreHttpErrors(true)
                    .ignoreContentType(true)
                    .execute()
                    .header("Location");
            assertContractKept();
            return URI.create(location);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            server.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertContractKept();
    }
}
