package dev.offshoot.service.forge.gitea;

import static dev.offshoot.service.forge.gitea.GiteaApi.encode;
import static dev.offshoot.service.forge.gitea.GiteaApi.encodePath;

import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forge.Unsigned;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.Remote;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.Turns;
import dev.offshoot.service.forge.gitea.GiteaApi.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.util.PatternMatchUtils;
import tools.jackson.databind.JsonNode;

/** A Gitea server, on which the bot is an ordinary account. */
@Service
class GiteaForge implements Forge {
    static final String ID = "gitea";

    /** Starts each of the bot's comments, unseen, and is followed by the comment's key. */
    static final String MARK = "<!-- offshoot:";

    private static final String DRAFT = "WIP: ";
    private static final int LINE_LENGTH = 250;

    private final Turns turns;
    private final GiteaSettings settings;
    private final GiteaApi api;

    GiteaForge(GiteaSettings settings, GiteaApi api, Turns turns) {
        this.turns = turns;
        this.settings = settings;
        this.api = api;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Gitea";
    }

    @Override
    public boolean isSetUp() {
        return settings.isSetUp();
    }

    @Override
    public boolean hasPeoplesPulls() {
        return true;
    }

    @Override
    public Optional<String> page(RepoId repo, @Nullable Integer pull) {
        return Optional.of(settings.url() + "/" + encodePath(repo.name()) + (pull == null ? "" : "/pulls/" + pull))
                .filter(page -> isSetUp());
    }

    @Override
    public boolean reaches(RepoId repo) throws IOException {
        return api.get("/repositories/" + encode(repo.key())).isOk();
    }

    @Override
    public Remote remote(RepoId repo) throws IOException {
        return new Remote(
                settings.url() + "/" + name(find(repo)) + ".git",
                new UsernamePasswordCredentialsProvider("offshoot", settings.token()));
    }

    @Override
    public Facts facts(RepoId repo) throws IOException {
        JsonNode found = find(repo);
        return new Facts(
                found.path("default_branch").asString(""), found.path("fork").asBoolean(false));
    }

    /** Its owner's visibility or the server's settings can hide a repository that is not called private. */
    private boolean isHidden(JsonNode repo) throws IOException {
        return repo.path("private").asBoolean(true)
                || !api.send("GET", GiteaApi.ROOT + path(repo), null, null).isOk();
    }

    @Override
    public Author bot() throws IOException {
        JsonNode user = api.get("/user").json();
        return new Author(user.path("login").asString(""), user.path("email").asString(""));
    }

    @Override
    public int propose(RepoId repo, Proposal proposal) throws IOException {
        String at = path(repo);
        Optional<Pull> open = openPulls(at).stream()
                .filter(pull -> !pull.fromFork() && pull.branch().equals(proposal.branch()))
                .findFirst();
        if (open.isPresent()) {
            api.call("PATCH", at + "/pulls/" + open.get().number(), fields(DRAFT, proposal))
                    .requireOk();
            return open.get().number();
        }
        Map<String, String> fields = fields(DRAFT, proposal);
        fields.put("head", proposal.branch());
        Reply reply = api.call("POST", at + "/pulls", fields);
        if (reply.status() == 409) {
            // An earlier request, whose answer was lost, has opened it since the list was read.
            throw new ForgeUnavailableException("Gitea said: " + reply.message(), Duration.ZERO, null);
        }
        return reply.json().path("number").asInt(0);
    }

    @Override
    public void approve(RepoId repo, int number, Proposal proposal, String commit) throws IOException {
        api.call("PATCH", path(repo) + "/pulls/" + number, fields("", proposal)).requireOk();
    }

    private static Map<String, String> fields(String prefix, Proposal proposal) {
        return new HashMap<>(
                Map.of("title", line(prefix + proposal.title()), "body", proposal.body(), "base", proposal.target()));
    }

    @Override
    public Pull pull(RepoId repo, int number) throws IOException {
        return toPull(api.get(path(repo) + "/pulls/" + number).json());
    }

    @Override
    public List<Pull> openPulls(RepoId repo) throws IOException {
        return openPulls(path(repo));
    }

    private List<Pull> openPulls(String at) throws IOException {
        return api.all(at + "/pulls?state=open&sort=oldest").stream()
                .map(GiteaForge::toPull)
                .toList();
    }

    private static Pull toPull(JsonNode pull) {
        JsonNode head = pull.path("head");
        JsonNode base = pull.path("base");
        Pull.State unmerged = pull.path("state").asString("").equals("open") ? Pull.State.OPEN : Pull.State.CLOSED;
        // Unlike the ref, the label outlives the branch. It is empty after a push to refs/for/, which any reader may
        // do.
        String branch = head.path("label").asString("");
        return new Pull(
                pull.path("number").asInt(0),
                pull.path("merged").asBoolean(false) ? Pull.State.MERGED : unmerged,
                branch,
                head.path("sha").asString(""),
                base.path("label").asString(""),
                pull.path("user").path("login").asString(""),
                branch.isEmpty() || !head.path("repo_id").equals(base.path("repo_id")));
    }

    @Override
    public MergeResult merge(RepoId repo, int number, String commit, String user) throws IOException {
        JsonNode found = find(repo);
        String at = path(found) + "/pulls/" + number;
        Reply reply = api.call(
                "POST",
                at + "/merge",
                Map.of(
                        "Do",
                        found.path("default_merge_style").asString("merge"),
                        "head_commit_id",
                        commit,
                        "MergeMessageField",
                        "Merge asked for by " + user + "."));
        JsonNode after = api.get(at).json();
        Pull pull = toPull(after);
        if (!pull.head().equals(commit)) {
            return new MergeResult.Refused("The pull request has changed since it was reviewed. Look at it on Gitea.");
        }
        if (pull.state() == Pull.State.MERGED) {
            return new MergeResult.Merged(after.path("merge_commit_sha").asString(""));
        }
        // Gitea has the same words for a conflict and for not yet knowing whether there is one.
        return new MergeResult.Refused(
                reply.message().contains("try again later")
                        ? "Gitea has found a conflict, or is still looking for one. Try again, or merge it on Gitea."
                        : "Gitea did not merge it (" + reply.message() + "). Look at the pull request there.");
    }

    @Override
    public void close(RepoId repo, int number) throws IOException {
        String at = path(repo) + "/pulls/" + number;
        if (toPull(api.get(at).json()).state() == Pull.State.OPEN) {
            api.call("PATCH", at, Map.of("state", "closed")).requireOk();
        }
    }

    @Override
    public void askForReview(RepoId repo, int number, String login) throws IOException {
        if (login.isEmpty()) {
            return;
        }
        Reply reply = api.call(
                "POST", path(repo) + "/pulls/" + number + "/requested_reviewers", Map.of("reviewers", List.of(login)));
        if (!Set.of(403, 404, 422).contains(reply.status())) {
            reply.requireOk();
        }
    }

    @Override
    public void sayOnce(RepoId repo, int number, String key, String markdown) throws IOException {
        turns.take(repo, () -> {
            String at = path(repo) + "/issues/" + number + "/comments";
            String mark = MARK + encode(key) + " -->";
            String bot = bot().name();
            // Gitea gives an issue's comments on one page.
            boolean said = api.get(at)
                    .json()
                    .valueStream()
                    .anyMatch(comment -> comment.path("body").asString("").startsWith(mark)
                            && comment.path("user").path("login").asString("").equals(bot));
            if (!said) {
                api.call("POST", at, Map.of("body", mark + "\n\n" + markdown)).requireOk();
            }
        });
    }

    @Override
    public void report(RepoId repo, String commit, Check check) throws IOException {
        turns.take(repo, () -> {
            String at = path(repo);
            String state = switch (check.status()) {
                case RUNNING, WAITING -> "pending";
                case PASSED, NEUTRAL -> "success";
            };
            Map<String, String> fields = new HashMap<>(Map.of(
                    "context", check.kind().label(), "description", line(check.title()), "target_url", check.url()));
            // Statuses pile up, and each new one sets off Gitea's own hooks.
            boolean said = api.get(at + "/commits/" + encode(commit) + "/status?limit=50")
                    .json()
                    .path("statuses")
                    .valueStream()
                    .filter(status -> status.path("status").asString("").equals(state))
                    .anyMatch(status -> fields.keySet().stream()
                            .allMatch(field -> status.path(field).asString("").equals(fields.get(field))));
            if (!said) {
                fields.put("state", state);
                api.call("POST", at + "/statuses/" + encode(commit), fields).requireOk();
            }
        });
    }

    @Override
    public Access access(RepoId repo, String login) throws IOException {
        Reply lookup = api.get("/repositories/" + encode(repo.key()));
        if (lookup.status() == 404 || login.isEmpty()) {
            return Access.NONE;
        }
        JsonNode found = lookup.json();
        String at = path(found) + "/collaborators/" + encode(login);
        Reply reply = api.get(at + "/permission");
        if (reply.status() == 404) {
            return Access.NONE;
        }
        return switch (reply.json().path("permission").asString("")) {
            case "owner", "admin" -> Access.ADMIN;
            case "write" -> Access.WRITE;
            case "read" -> isHidden(found) || api.get(at).isOk() ? Access.READ : Access.NONE;
            default -> Access.NONE;
        };
    }

    @Override
    public Optional<Boolean> requiresGate(RepoId repo, String branch) throws IOException {
        Reply reply = api.get(path(repo) + "/branches/" + encodePath(branch));
        if (!reply.isOk()) {
            return Optional.empty();
        }
        JsonNode rules = reply.json();
        // A rule that names no check waits for all of them.
        JsonNode patterns = rules.path("status_check_contexts");
        return Optional.of(rules.path("enable_status_check").asBoolean(false)
                && (patterns.isEmpty()
                        || patterns.valueStream()
                                .anyMatch(pattern ->
                                        PatternMatchUtils.simpleMatch(pattern.asString(""), Check.Kind.GATE.label()))));
    }

    @Override
    public Optional<byte[]> sign(RepoId repo, Unsigned commit) throws IOException {
        return new GiteaSigning(api, path(repo)).sign(commit);
    }

    /** By its id: no webhook tells of a rename, and another repository may have taken the old name. */
    private JsonNode find(RepoId repo) throws IOException {
        return api.get("/repositories/" + encode(repo.key())).json();
    }

    private String path(RepoId repo) throws IOException {
        return path(find(repo));
    }

    private static String path(JsonNode repo) {
        return "/repos/" + name(repo);
    }

    private static String name(JsonNode repo) {
        return encodePath(repo.path("full_name").asString(""));
    }

    private static String line(String text) {
        return text.codePointCount(0, text.length()) <= LINE_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LINE_LENGTH - 1)) + "…";
    }
}
