package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.RepoId;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A webhook's body. Only the fields that are needed are read, since others change their type from event to event. */
record Payload(JsonNode json) {

    /** Those to subscribe to. Every App hears of its installations. */
    static final List<String> EVENTS =
            List.of("push", "pull_request", "issue_comment", "merge_group", "check_run", "check_suite", "repository");

    private static final String HEADS = "refs/heads/";

    List<ForgeEvent> events(String type) {
        return switch (type.equals("push") ? type : type + " " + text("/action")) {
            case "push" -> ifSo(text("/ref").startsWith(HEADS), this::push);
            case "pull_request opened",
                    "pull_request reopened",
                    "pull_request synchronize",
                    "pull_request closed",
                    "pull_request ready_for_review" -> here(this::pullChanged);
            case "pull_request edited" -> ifSo(json.path("changes").has("base"), this::pullChanged);
            case "issue_comment created" ->
                ifSo(
                        json.path("issue").hasNonNull("pull_request")
                                && !text("/comment/user/type").equals("Bot"),
                        this::commented);
            case "merge_group checks_requested" ->
                here(repo -> new ForgeEvent.MergeQueued(repo, text("/merge_group/head_sha")));
            case "check_run rerequested", "check_suite rerequested" ->
                here(repo -> new ForgeEvent.Rechecked(repo, text("/" + type + "/head_sha")));
            case "installation created", "installation unsuspend" -> each("repositories", ForgeEvent.Seen::new);
            case "installation deleted", "installation suspend" -> each("repositories", ForgeEvent.Removed::new);
            case "installation_repositories added", "installation_repositories removed" ->
                Stream.concat(
                                each("repositories_removed", ForgeEvent.Removed::new).stream(),
                                each("repositories_added", ForgeEvent.Seen::new).stream())
                        .toList();
            case "repository renamed",
                    "repository transferred",
                    "repository unarchived",
                    "repository edited",
                    "repository privatized",
                    "repository publicized" -> here(ForgeEvent.Seen::new);
            case "repository deleted", "repository archived" -> here(ForgeEvent.Removed::new);
            default -> List.of();
        };
    }

    private ForgeEvent push(RepoId repo) {
        String after = text("/after");
        return new ForgeEvent.Push(
                repo,
                text("/ref").substring(HEADS.length()),
                after.matches("0*") ? null : after,
                text("/sender/login"));
    }

    private ForgeEvent pullChanged(RepoId repo) {
        return new ForgeEvent.PullChanged(repo, json.at("/pull_request/number").asInt(0));
    }

    private ForgeEvent commented(RepoId repo) {
        return new ForgeEvent.Commented(
                repo,
                json.at("/issue/number").asInt(0),
                text("/comment/id"),
                text("/comment/user/login"),
                text("/comment/body"));
    }

    private List<ForgeEvent> ifSo(boolean condition, Function<RepoId, ForgeEvent> event) {
        return condition ? here(event) : List.of();
    }

    private List<ForgeEvent> here(Function<RepoId, ForgeEvent> event) {
        return of(Stream.of(json.path("repository")), event);
    }

    private List<ForgeEvent> each(String field, Function<RepoId, ForgeEvent> event) {
        return of(json.path(field).valueStream(), event);
    }

    private static List<ForgeEvent> of(Stream<JsonNode> repositories, Function<RepoId, ForgeEvent> event) {
        return repositories
                .filter(repo -> repo.path("id").isIntegralNumber()
                        && repo.path("full_name").asString("").contains("/"))
                .map(repo -> new RepoId(
                        Server.FORGE,
                        repo.path("id").asString(),
                        repo.path("full_name").asString()))
                .map(event)
                .toList();
    }

    private String text(String pointer) {
        return json.at(pointer).asString("");
    }
}
