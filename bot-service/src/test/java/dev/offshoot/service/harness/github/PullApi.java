package dev.offshoot.service.harness.github;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pull requests and their comments, over REST and GraphQL. */
final class PullApi {
    private static final String READ = "pull_requests:read";
    private static final String WRITE = "pull_requests:write";
    private static final Pattern MUTATION = Pattern.compile(
            "mutation\\w*\\(\\$(\\w+):ID!\\)\\{(markPullRequestReadyForReview|convertPullRequestToDraft)"
                    + "\\(input:\\{pullRequestId:\\$\\1}\\)\\{clientMutationId}}");

    private final Site site;

    PullApi(Site site) {
        this.site = site;
    }

    void addTo(Routes routes) {
        routes.inRepo("pulls/list", READ, this::list);
        routes.inRepo(
                "pulls/get",
                READ,
                (call, repo) -> Reply.of(200, pull(call, repo).json()));
        routes.inRepo("pulls/create", WRITE, PullApi::create);
        routes.inRepo("pulls/update", WRITE, (call, repo) -> update(call, pull(call, repo)));
        routes.inRepo("pulls/merge", "contents:write", (call, repo) -> merge(call, pull(call, repo)));
        routes.inRepo("pulls/request-reviewers", WRITE, (call, repo) -> {
            call.json().path("reviewers").forEach(login -> pull(call, repo).ask(login.asString()));
            return Reply.of(201, pull(call, repo).json());
        });
        routes.inRepo(
                "issues/list-comments",
                READ,
                (call, repo) -> Reply.page(site, call, repo.pull(call.number("issue_number")).comments));
        routes.inRepo(
                "issues/create-comment",
                WRITE,
                (call, repo) ->
                        Reply.of(201, repo.pull(call.number("issue_number")).comment(App.BOT, body(call, ""))));
    }

    private static PullRequest pull(Call call, Hosted repo) {
        return repo.pull(call.number("pull_number"));
    }

    private static String body(Call call, String otherwise) {
        if (call.text("body", "").length() > 65_536) {
            throw Refusal.invalid("Body is too long (maximum is 65536 characters)");
        }
        return call.text("body", otherwise);
    }

    private Reply list(Call call, Hosted repo) {
        String state = call.query.getOrDefault("state", "open");
        // GitHub ignores a head that names no owner.
        boolean byHead = call.query.getOrDefault("head", "").contains(":");
        return Reply.page(
                site,
                call,
                repo.pulls.stream()
                        .filter(pull -> state.equals("all") || pull.open == state.equals("open"))
                        .filter(pull ->
                                (!byHead || call.wants("head", pull.label())) && call.wants("base", pull.target))
                        .sorted(Comparator.comparingInt(pull -> -pull.number))
                        .map(pull -> pull.json().without("merged"))
                        .toList());
    }

    private static Reply create(Call call, Hosted repo) throws IOException {
        String branch = call.text("head", "").replace(repo.owner + ":", "");
        return Reply.of(
                201,
                repo.open(repo, branch, call.text("base", ""), App.BOT, pull -> {
                            pull.title = call.text("title", "");
                            pull.body = body(call, null);
                            pull.draft = call.json().path("draft").asBoolean(false);
                        })
                        .json());
    }

    private static Reply update(Call call, PullRequest pull) throws IOException {
        String base = call.text("base", pull.target);
        if (!base.equals(pull.target)) {
            if (!pull.open) {
                throw Refusal.invalid("Cannot change the base branch of a closed pull request.");
            }
            pull.checkTarget(base);
            pull.retarget(base, App.BOT);
        }
        pull.body = body(call, pull.body);
        pull.title = call.text("title", pull.title);
        String state = call.text("state", "");
        if (pull.open && state.equals("closed")) {
            pull.end(null, App.BOT);
        } else if (!pull.open && state.equals("open")) {
            throw new IllegalStateException("The bot reopened what was closed");
        }
        return Reply.of(200, pull.json());
    }

    private static Reply merge(Call call, PullRequest pull) throws IOException {
        String method = call.text("merge_method", "merge");
        if (method.equals("rebase")) {
            throw new Refusal(405, "Rebase merges are not allowed on this repository.");
        }
        if (!call.text("sha", pull.head).equals(pull.head)) {
            throw new Refusal(409, "Head branch was modified. Review and try the merge again.");
        }
        Optional<String> missing = pull.repo.holdsBack(pull.target, pull.head);
        if (missing.isPresent()) {
            throw new Refusal(405, "Required status check \"" + missing.get() + "\" is expected.");
        }
        pull.merge(method.equals("squash"), App.BOT);
        return Reply.of(200, Json.of("sha", pull.mergeCommit));
    }

    /** GraphQL answers 200 to most that goes wrong. */
    Reply graphQl(Call call) {
        site.app.token(call.credential());
        Matcher mutation = MUTATION.matcher(call.text("query", "").replaceAll("\\s", ""));
        if (!mutation.matches()) {
            throw new IllegalStateException("Not one of the two mutations served: " + call.json());
        }
        String id = call.json().path("variables").path(mutation.group(1)).asString("");
        boolean draft = mutation.group(2).startsWith("convert");
        try {
            PullRequest pull = site.repositories.stream()
                    .flatMap(repo -> repo.pulls.stream())
                    .filter(each -> each.nodeId().equals(id))
                    .findFirst()
                    .orElseThrow(Refusal::notFound);
            site.app.admit(call.credential(), pull.repo, WRITE);
            if (!pull.open || (draft && !pull.repo.allowsDrafts)) {
                return graphQlError(
                        "UNPROCESSABLE",
                        pull.open
                                ? "Draft pull requests are not supported in this repository."
                                : "The pull request is closed.");
            }
            pull.setDraft(draft, App.BOT);
            return Reply.of(200, Json.of("data", Json.of(mutation.group(2), Json.of("clientMutationId", null))));
        } catch (Refusal refusal) {
            return graphQlError(refusal.reply.status() == 404 ? "NOT_FOUND" : "FORBIDDEN", refusal.getMessage());
        }
    }

    static Reply graphQlError(String type, String message) {
        return Reply.of(200, Json.of("data", null, "errors", List.of(Json.of("type", type, "message", message))));
    }
}
