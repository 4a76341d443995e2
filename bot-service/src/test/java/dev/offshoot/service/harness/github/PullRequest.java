package dev.offshoot.service.harness.github;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A pull request on the stand-in. Each change that GitHub announces is announced. */
final class PullRequest {
    final Hosted repo;
    final int number;
    final Hosted source;
    final String branch;
    final List<String> reviewers = new ArrayList<>();
    final List<ObjectNode> comments = new ArrayList<>();
    private final String author;
    String target;
    String head;
    String title = "A change";
    String body;
    boolean draft;
    boolean open = true;
    String mergeCommit;
    private String endedAt;

    PullRequest(Hosted repo, int number, Hosted source, String branch, String author) {
        this.repo = repo;
        this.number = number;
        this.source = source;
        this.branch = branch;
        this.author = author;
    }

    String nodeId() {
        return "PR_" + repo.id + "_" + number;
    }

    String label() {
        return source.owner + ":" + branch;
    }

    ObjectNode json() {
        Site site = repo.site;
        return Json.of(
                "id",
                repo.id * 1000 + number,
                "node_id",
                nodeId(),
                "number",
                number,
                "url",
                repo.url() + "/pulls/" + number,
                "issue_url",
                repo.url() + "/issues/" + number,
                "html_url",
                site.url + "/" + repo.fullName() + "/pull/" + number,
                "state",
                open ? "open" : "closed",
                "draft",
                draft,
                "title",
                title,
                "body",
                body,
                "user",
                site.user(author),
                "merged",
                mergeCommit != null,
                "merged_at",
                mergeCommit == null ? null : endedAt,
                "closed_at",
                endedAt,
                "merge_commit_sha",
                mergeCommit,
                "requested_reviewers",
                reviewers.stream().map(site::user).toList(),
                "requested_teams",
                List.of(),
                "labels",
                List.of(),
                "milestone",
                null,
                "head",
                Json.of(
                        "ref",
                        branch,
                        "label",
                        label(),
                        "sha",
                        head,
                        "repo",
                        source.json(),
                        "user",
                        site.user(source.owner)),
                "base",
                Json.of(
                        "ref",
                        target,
                        "label",
                        repo.owner + ":" + target,
                        "repo",
                        repo.json(),
                        "user",
                        site.user(repo.owner)));
    }

    void tell(String action, String login) {
        repo.site.hooks.send(repo, "pull_request", login, event(action));
    }

    private ObjectNode event(String action) {
        return Json.of("action", action, "number", number, "pull_request", json());
    }

    /** Refuses a target that GitHub would. */
    void checkTarget(String base) throws IOException {
        String tip = repo.store.tip(base);
        if (tip == null) {
            throw Refusal.invalid("Proposed base branch '" + base + "' was not found");
        }
        if (repo.openPulls().stream()
                .anyMatch(other ->
                        other.number != number && other.label().equals(label()) && other.target.equals(base))) {
            throw Refusal.invalid("A pull request already exists for " + label() + ".");
        }
        if (repo.store.has(head) && repo.store.contains(tip, head)) {
            throw Refusal.invalid("No commits between " + base + " and " + branch);
        }
    }

    void retarget(String base, String login) {
        JsonNode changes = Json.of("base", Json.of("ref", Json.of("from", target)));
        target = base;
        repo.site.hooks.send(repo, "pull_request", login, event("edited").set("changes", changes));
    }

    /** Brings {@code refs/pull/N/head} up to the branch. */
    void follow() throws IOException {
        head = source.store.tip(branch);
        String ref = "refs/pull/" + number + "/head";
        if (source.id == repo.id) {
            repo.store.point(ref, head);
        } else {
            repo.store.copy(source.store, branch, ref);
        }
    }

    void headMoved(boolean deleted, String login) throws IOException {
        if (deleted) {
            end(null, login);
            return;
        }
        follow();
        tell("synchronize", login);
        if (repo.store.contains(repo.store.tip(target), head)) {
            end(null, login);
        }
    }

    /** Takes the commit that merged it, or null. */
    void end(String commit, String login) {
        open = false;
        mergeCommit = commit;
        endedAt = Site.now().toString();
        tell("closed", login);
    }

    void setDraft(boolean wanted, String login) {
        if (draft != wanted) {
            draft = wanted;
            tell(draft ? "converted_to_draft" : "ready_for_review", login);
        }
    }

    /** The commit that a merge would leave on the target. */
    String trial(boolean squash, String login) throws IOException {
        String tip = repo.store.tip(target);
        String tree = repo.store.merged(tip, head).orElseThrow(() -> new Refusal(405, "Pull Request is not mergeable"));
        return repo.store
                .commit(
                        tree,
                        squash ? List.of(tip) : List.of(tip, head),
                        title + " (#" + number + ")",
                        repo.site.author(login),
                        true)
                .id();
    }

    void merge(boolean squash, String login) throws IOException {
        if (!open || draft) {
            throw new Refusal(405, open ? "Pull Request is still a draft" : "Pull Request is not mergeable");
        }
        String before = repo.store.tip(target);
        String after = trial(squash, login);
        repo.store.point("refs/heads/" + target, after);
        end(after, login);
        repo.moved("refs/heads/" + target, before, after, login);
    }

    ObjectNode comment(String login, String text) {
        long id = repo.site.nextId();
        ObjectNode comment = Json.of(
                "id", id, "url", repo.url() + "/issues/comments/" + id, "body", text, "user", repo.site.user(login));
        comments.add(comment);
        JsonNode issue = Json.of("number", number, "pull_request", Json.of("url", repo.url() + "/pulls/" + number));
        repo.site.hooks.send(
                repo, "issue_comment", login, Json.of("action", "created", "issue", issue, "comment", comment));
        return comment;
    }

    void ask(String login) {
        if (login.equalsIgnoreCase(author)) {
            throw new Refusal(422, "Review cannot be requested from pull request author.");
        }
        if (!login.equalsIgnoreCase(repo.owner) && !repo.collaborators.containsKey(login)) {
            throw new Refusal(422, "Reviews may only be requested from collaborators.");
        }
        if (!reviewers.contains(login)) {
            reviewers.add(login);
            tell("review_requested", App.BOT);
        }
    }
}
