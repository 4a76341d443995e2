package dev.offshoot.service.harness.github;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
import tools.jackson.databind.node.ObjectNode;

/** A repository on the stand-in, and the rules that tie its pull requests to its branches. */
final class Hosted {
    static final String NONE = ObjectId.zeroId().name();

    final Site site;
    final long id;
    final GitStore store;
    final List<String> formerNames = new ArrayList<>();
    final List<PullRequest> pulls = new ArrayList<>();
    final List<ObjectNode> checkRuns = new ArrayList<>();

    /** The checks that each branch requires, by classic protection and by a ruleset. */
    final Map<String, List<String>> protection = new HashMap<>();

    final Map<String, List<String>> rules = new HashMap<>();
    final Map<String, String> collaborators = new HashMap<>();
    String owner;
    String name;
    boolean isPrivate = true;
    boolean isFork;
    boolean allowsDrafts = true;

    /** Zero where the App is not installed. */
    long installation;

    Hosted(Site site, long id, String owner, String name, GitStore store) {
        this.site = site;
        this.id = id;
        this.owner = owner;
        this.name = name;
        this.store = store;
    }

    String fullName() {
        return owner + "/" + name;
    }

    String url() {
        return site.api + "/repos/" + fullName();
    }

    String permission(String login) {
        return login.equalsIgnoreCase(owner) ? "admin" : collaborators.getOrDefault(login, isPrivate ? "none" : "read");
    }

    ObjectNode json() {
        return Json.of(
                "id",
                id,
                "name",
                name,
                "full_name",
                fullName(),
                "owner",
                site.user(owner),
                "private",
                isPrivate,
                "visibility",
                isPrivate ? "private" : "public",
                "fork",
                isFork,
                "language",
                "Java",
                "parent",
                Json.ABSENT,
                "source",
                Json.ABSENT,
                "default_branch",
                "main",
                "url",
                url(),
                "html_url",
                site.url + "/" + fullName(),
                "clone_url",
                site.url + "/" + fullName() + ".git",
                "allow_merge_commit",
                true,
                "allow_squash_merge",
                true,
                "allow_rebase_merge",
                false);
    }

    PullRequest pull(long number) {
        return pulls.stream().filter(pull -> pull.number == number).findFirst().orElseThrow(Refusal::notFound);
    }

    List<PullRequest> openPulls() {
        return pulls.stream().filter(pull -> pull.open).toList();
    }

    PullRequest open(Hosted source, String branch, String target, String author, Consumer<PullRequest> details)
            throws IOException {
        if (source.store.tip(branch) == null || store.tip(target) == null) {
            throw Refusal.invalid("The head or the base is invalid");
        }
        PullRequest pull = new PullRequest(this, pulls.size() + 1, source, branch, author);
        pull.head = source.store.tip(branch);
        pull.checkTarget(target);
        pull.target = target;
        details.accept(pull);
        if (pull.draft && !allowsDrafts) {
            throw Refusal.invalid("Draft pull requests are not supported in this repository.");
        }
        pulls.add(pull);
        pull.follow();
        pull.tell("opened", author);
        return pull;
    }

    /** What follows when a ref has moved, whoever moved it. */
    void moved(String ref, String before, String after, String login) throws IOException {
        boolean deleted = after.equals(NONE);
        site.hooks.send(
                this,
                "push",
                login,
                Json.of(
                        "ref",
                        ref,
                        "before",
                        before,
                        "after",
                        after,
                        "created",
                        before.equals(NONE),
                        "deleted",
                        deleted,
                        "forced",
                        !deleted && !before.equals(NONE) && !store.contains(after, before),
                        "commits",
                        List.of(),
                        "head_commit",
                        deleted ? null : Json.of("id", after),
                        "pusher",
                        Json.of("name", login)));
        for (Hosted base : site.repositories) {
            for (PullRequest pull : base.openPulls()) {
                if (pull.source.id == id && ref.equals("refs/heads/" + pull.branch)) {
                    pull.headMoved(deleted, login);
                } else if (base.id == id && ref.equals("refs/heads/" + pull.target)) {
                    targetMoved(pull, after, login);
                }
            }
        }
    }

    private void targetMoved(PullRequest pull, String tip, String login) throws IOException {
        if (!tip.equals(NONE)) {
            if (store.contains(tip, pull.head)) {
                pull.end(tip, login);
            }
            return;
        }
        Optional<PullRequest> merged = pulls.stream()
                .filter(other -> other.mergeCommit != null && other.source.id == id && other.branch.equals(pull.target))
                .reduce((older, newer) -> newer);
        if (merged.isPresent()) {
            pull.retarget(merged.get().target, login);
        } else {
            pull.end(null, login);
        }
    }

    /** The conclusion of the newest run of that name, else its status, else nothing. */
    String check(String commit, String check) {
        return runsOn(commit).stream()
                .filter(run -> run.get("name").asString().equals(check))
                .findFirst()
                .map(run -> run.get(run.hasNonNull("conclusion") ? "conclusion" : "status")
                        .asString())
                .orElse("");
    }

    /** The newest first. */
    List<ObjectNode> runsOn(String commit) {
        return checkRuns.stream()
                .filter(run -> run.get("head_sha").asString().equals(commit))
                .toList();
    }

    /** The first required check that a commit has not satisfied. */
    Optional<String> holdsBack(String branch, String commit) {
        return Stream.of(protection, rules)
                .flatMap(required -> required.getOrDefault(branch, List.of()).stream())
                .filter(check -> !Set.of("success", "neutral", "skipped").contains(check(commit, check)))
                .findFirst();
    }
}
