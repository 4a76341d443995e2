package dev.offshoot.service.harness.github;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Repositories, their branches' rules, their commits and their check runs. */
final class RepoApi {
    private final Site site;

    RepoApi(Site site) {
        this.site = site;
    }

    void addTo(Routes routes) {
        routes.inRepo("repos/get", "metadata:read", (call, repo) -> Reply.of(200, repo.json()));
        routes.inRepo("repos/get-collaborator-permission-level", "metadata:read", (call, repo) -> {
            String login = call.parameters.get("username");
            String level = repo.permission(login);
            return Reply.of(
                    200,
                    Json.of(
                            "permission",
                            level,
                            "role_name",
                            level,
                            "user",
                            site.user(login).put("role_name", level)));
        });
        routes.inRepo("repos/get-branch", "contents:read", RepoApi::branch);
        routes.inRepo("repos/get-branch-rules", "metadata:read", this::rules);
        routes.inRepo("git/create-commit", "contents:write", RepoApi::commit);
        routes.inRepo("checks/list-for-ref", "checks:read", this::runs);
        routes.inRepo("checks/create", "checks:write", this::startRun);
        routes.inRepo(
                "checks/update",
                "checks:write",
                (call, repo) -> Reply.of(
                        200,
                        update(
                                call,
                                repo.checkRuns.stream()
                                        .filter(run -> run.get("id").asLong() == call.number("check_run_id"))
                                        .findFirst()
                                        .orElseThrow(Refusal::notFound))));
    }

    private static Reply branch(Call call, Hosted repo) throws IOException {
        String name = call.parameters.get("branch");
        if (repo.store.tip(name) == null) {
            throw new Refusal(404, "Branch not found");
        }
        List<String> checks = repo.protection.getOrDefault(name, List.of());
        JsonNode required = Json.of(
                "enforcement_level",
                checks.isEmpty() ? "off" : "non_admins",
                "contexts",
                checks,
                "checks",
                checks.stream()
                        .map(check -> Json.of("context", check, "app_id", App.ID))
                        .toList());
        return Reply.of(
                200,
                Json.of(
                        "name",
                        name,
                        "commit",
                        Json.of("sha", repo.store.tip(name)),
                        "protected",
                        !checks.isEmpty(),
                        "protection",
                        Json.of("enabled", !checks.isEmpty(), "required_status_checks", required)));
    }

    private Reply rules(Call call, Hosted repo) {
        return Reply.page(
                site,
                call,
                repo.rules.getOrDefault(call.parameters.get("branch"), List.of()).stream()
                        .map(check -> Json.of(
                                "type",
                                "required_status_checks",
                                "parameters",
                                Json.of(
                                        "strict_required_status_checks_policy",
                                        false,
                                        "required_status_checks",
                                        List.of(Json.of("context", check)))))
                        .toList());
    }

    private static Reply commit(Call call, Hosted repo) throws IOException {
        String tree = call.text("tree", "");
        String message = call.text("message", "");
        List<String> parents = call.json()
                .path("parents")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        for (String id : Stream.concat(Stream.of(tree), parents.stream()).toList()) {
            if (!repo.store.has(id)) {
                throw new Refusal(422, "Tree or parent SHA does not exist");
            }
        }
        boolean sign = Stream.of("author", "committer", "signature").noneMatch(call.json()::has);
        GitStore.Commit made = repo.store.commit(tree, parents, message, repo.site.author(App.BOT), sign);
        return Reply.of(
                201,
                Json.of(
                        "sha",
                        made.id(),
                        "message",
                        message,
                        "tree",
                        Json.of("sha", tree),
                        "parents",
                        parents.stream().map(parent -> Json.of("sha", parent)).toList(),
                        "verification",
                        Json.of(
                                "verified",
                                sign,
                                "reason",
                                sign ? "valid" : "unsigned",
                                "signature",
                                made.signature(),
                                "payload",
                                sign ? made.payload() : null)));
    }

    private Reply runs(Call call, Hosted repo) {
        Set<JsonNode> names = new HashSet<>();
        List<ObjectNode> runs = repo.runsOn(call.parameters.get("ref")).stream()
                .filter(run -> call.wants("check_name", run.get("name").asString())
                        && call.wants("app_id", String.valueOf(App.ID)))
                .filter(run -> !call.wants("filter", "latest") || names.add(run.get("name")))
                .toList();
        Reply page = Reply.page(site, call, runs);
        return page.holding(Json.of("total_count", runs.size(), "check_runs", page.body()));
    }

    private Reply startRun(Call call, Hosted repo) throws IOException {
        String commit = call.text("head_sha", "");
        if (!repo.store.has(commit)) {
            throw new Refusal(422, "No commit found for SHA: " + commit);
        }
        long id = site.nextId();
        ObjectNode run = update(
                call,
                Json.of(
                        "id",
                        id,
                        "url",
                        repo.url() + "/check-runs/" + id,
                        "head_sha",
                        commit,
                        "status",
                        "queued",
                        "conclusion",
                        null,
                        "completed_at",
                        null,
                        "external_id",
                        "",
                        "pull_requests",
                        List.of(),
                        "app",
                        Json.of("id", App.ID, "slug", App.SLUG),
                        "output",
                        Json.of("title", null, "summary", null, "text", null, "annotations_count", 0)));
        repo.checkRuns.add(0, run);
        return Reply.of(201, run);
    }

    /** Annotations add up, and a run that has ended stays so. */
    private static ObjectNode update(Call call, ObjectNode run) {
        JsonNode given = call.json();
        if (call.text("status", "").equals("completed") && !given.has("conclusion")) {
            throw Refusal.invalid("A completed check run needs a conclusion");
        }
        Stream.of("name", "details_url", "external_id", "status", "conclusion")
                .filter(given::has)
                .forEach(field -> run.set(field, given.get(field)));
        if (run.hasNonNull("conclusion")) {
            run.put("status", "completed").put("completed_at", Site.now().toString());
        }
        ObjectNode output = run.withObjectProperty("output");
        Stream.of("title", "summary", "text")
                .filter(given.path("output")::has)
                .forEach(field -> output.set(field, given.get("output").get(field)));
        output.put(
                "annotations_count",
                output.get("annotations_count").asInt()
                        + given.at("/output/annotations").size());
        return run;
    }
}
