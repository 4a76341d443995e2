package dev.offshoot.service.harness.gitea;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.FormElement;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real Gitea, set up as docs/gitea.md says. */
public final class GiteaHost implements Host {
    public static final String BOT = "offshoot-bot";

    private static final String SECRET = "a secret for webhooks";
    private static final String DRAFT = "WIP: ";

    private final GiteaServer server = new GiteaServer(OWNER);
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private URI hooks;

    public GiteaHost() throws IOException {}

    @Override
    public String id() {
        return "gitea";
    }

    @Override
    public Map<String, String> connect(URI service) {
        hooks = service.resolve("/hooks/gitea");
        for (String login : List.of(BOT, STRANGER)) {
            call(
                    OWNER,
                    "POST",
                    "/admin/users",
                    Map.of(
                            "username",
                            login,
                            "email",
                            login + "@example.org",
                            "password",
                            GiteaServer.PASSWORD,
                            "must_change_password",
                            false));
        }
        JsonNode token = call(
                BOT,
                "POST",
                "/users/" + BOT + "/tokens",
                Map.of("name", "Offshoot", "scopes", List.of("write:repository", "write:issue", "read:user")));
        JsonNode application = call(
                BOT,
                "POST",
                "/user/applications/oauth2",
                Map.of(
                        "name",
                        "Offshoot",
                        "confidential_client",
                        true,
                        "redirect_uris",
                        List.of(service.resolve("/login/forge/gitea/callback").toString())));
        return Map.of(
                "OFFSHOOT_GITEA_URL", server.url(),
                "OFFSHOOT_GITEA_TOKEN", token.get("sha1").asString(),
                "OFFSHOOT_GITEA_WEBHOOK_SECRET", SECRET,
                "OFFSHOOT_GITEA_CLIENT_ID", application.get("client_id").asString(),
                "OFFSHOOT_GITEA_CLIENT_SECRET", application.get("client_secret").asString());
    }

    @Override
    public String create(String name) {
        call(OWNER, "POST", "/user/repos", Map.of("name", name, "private", true, "default_branch", "main"));
        String repository = OWNER + "/" + name;
        change("PUT", repository, "/collaborators/" + BOT, Map.of("permission", "admin"));
        change(
                "POST",
                repository,
                "/hooks",
                Map.of(
                        "type",
                        "gitea",
                        "active",
                        true,
                        "events",
                        List.of("push", "delete", "pull_request", "issue_comment", "repository"),
                        "config",
                        Map.of("url", hooks.toString(), "content_type", "json", "secret", SECRET)));
        return repository;
    }

    @Override
    public String gitUrl(String repository) {
        return gitUrl(OWNER, repository);
    }

    public String gitUrl(String login, String repository) {
        return server.url().replace("//", "//" + login + ":" + GiteaServer.PASSWORD + "@") + "/" + repository + ".git";
    }

    @Override
    public List<PullView> pulls(String repository) {
        return all(repository, "/pulls?state=all&sort=oldest").stream()
                .map(GiteaHost::view)
                .sorted(Comparator.comparingInt(PullView::number))
                .toList();
    }

    private static PullView view(JsonNode pull) {
        return new PullView(
                pull.get("number").asInt(),
                pull.get("merged").asBoolean() ? "merged" : pull.get("state").asString(),
                pull.get("draft").asBoolean(),
                pull.at("/head/label").asString(),
                pull.at("/base/label").asString(),
                pull.at("/head/sha").asString(),
                pull.get("title").asString().replaceFirst("^" + DRAFT, ""),
                pull.get("body").asString(),
                pull.path("requested_reviewers")
                        .valueStream()
                        .map(user -> user.get("login").asString())
                        .toList());
    }

    @Override
    public int openPull(String repository, String branch, String target) {
        return open(OWNER, repository, branch, target);
    }

    private int open(String login, String repository, String head, String target) {
        return call(
                        login,
                        "POST",
                        "/repos/" + repository + "/pulls",
                        Map.of("head", head, "base", target, "title", "Work on " + head))
                .get("number")
                .asInt();
    }

    @Override
    public int openPullFromFork(String repository, Clone work, String target) {
        change("PATCH", repository, "", Map.of("private", false));
        String fork = call(STRANGER, "POST", "/repos/" + repository + "/forks", Map.of())
                .get("full_name")
                .asString();
        work.git("push", gitUrl(STRANGER, fork), "HEAD:refs/heads/contribution");
        return open(STRANGER, repository, STRANGER + ":contribution", target);
    }

    @Override
    public void merge(String repository, int number, boolean squash) {
        String at = "/pulls/" + number;
        PullView pull = view(read(repository, at));
        if (pull.draft()) {
            change("PATCH", repository, at, Map.of("title", pull.title()));
        }
        // Gitea refuses while it looks for conflicts.
        Map<String, Object> order = Map.of("Do", squash ? "squash" : "merge", "force_merge", true);
        HttpResponse<String> reply = await().atMost(TestService.PATIENCE)
                .until(
                        () -> send(OWNER, "POST", "/repos/" + repository + at + "/merge", order),
                        answer -> !answer.body().contains("try again later"));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    }

    @Override
    public void close(String repository, int number) {
        change("PATCH", repository, "/pulls/" + number, Map.of("state", "closed"));
    }

    @Override
    public void comment(String repository, int number, String login, String text) {
        call(login, "POST", "/repos/" + repository + "/issues/" + number + "/comments", Map.of("body", text));
    }

    @Override
    public List<String> comments(String repository, int number) {
        return read(repository, "/issues/" + number + "/comments")
                .valueStream()
                .map(comment -> comment.get("body").asString().replaceFirst("^<!--.*-->\\s*", ""))
                .toList();
    }

    @Override
    public String check(String repository, String commit, String name) {
        return read(repository, "/commits/" + commit + "/status")
                .path("statuses")
                .valueStream()
                .filter(status -> status.get("context").asString().equals(name))
                .map(status -> status.get("status")
                        .asString()
                        .replace("pending", "waiting")
                        .replace("success", "passed"))
                .findFirst()
                .orElse("");
    }

    @Override
    public String rename(String repository, String name) {
        return change("PATCH", repository, "", Map.of("name", name))
                .get("full_name")
                .asString();
    }

    @Override
    public void require(String repository, String branch, String check) {
        change(
                "POST",
                repository,
                "/branch_protections",
                Map.of(
                        "rule_name",
                        branch,
                        "enable_push",
                        true,
                        "enable_status_check",
                        true,
                        "status_check_contexts",
                        List.of(check)));
    }

    @Override
    public boolean isSigned(String repository, String commit) {
        return read(repository, "/git/commits/" + commit)
                .at("/commit/verification/verified")
                .asBoolean();
    }

    @Override
    public URI authorize(URI page, String login) {
        try {
            Connection browser = Jsoup.newSession().followRedirects(false).ignoreContentType(true);
            FormElement door =
                    browser.newRequest(server.url() + "/user/login").get().expectForm("form:has([name=password])");
            door.expectFirst("[name=user_name]").val(login);
            door.expectFirst("[name=password]").val(GiteaServer.PASSWORD);
            door.submit().execute();
            Connection.Response reply = browser.newRequest(page.toString()).execute();
            // Gitea asks each user for consent once.
            if (!reply.hasHeader("Location")) {
                reply = reply.parse()
                        .expectForm("form[action$=/grant]")
                        .submit()
                        .data("granted", "true")
                        .execute();
            }
            return URI.create(reply.header("Location"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the API tells the owner, with a path below the repository's. */
    public JsonNode read(String repository, String path) {
        return change("GET", repository, path, null);
    }

    /** As the owner, with a path below the repository's. */
    public JsonNode change(String method, String repository, String path, Map<String, ?> body) {
        return call(OWNER, method, "/repos/" + repository + path, body);
    }

    private List<JsonNode> all(String repository, String path) {
        List<JsonNode> all = new ArrayList<>();
        for (int page = 1; all.size() == (page - 1) * GiteaServer.PAGE; page++) {
            read(repository, path + "&page=" + page).forEach(all::add);
        }
        return all;
    }

    private JsonNode call(String login, String method, String path, Map<String, ?> body) {
        HttpResponse<String> reply = send(login, method, path, body);
        assertThat(reply.statusCode())
                .as("%s %s: %s", method, path, reply.body())
                .isBetween(200, 299);
        return JsonMapper.shared().readTree(reply.body());
    }

    private HttpResponse<String> send(String login, String method, String path, Map<String, ?> body) {
        String credentials = Base64.getEncoder().encodeToString((login + ":" + GiteaServer.PASSWORD).getBytes(UTF_8));
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + "/api/v1" + path))
                .timeout(TestService.PATIENCE)
                .header("Authorization", "Basic " + credentials)
                .header("Content-Type", "application/json")
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(
                                body == null ? "" : JsonMapper.shared().writeValueAsString(body)))
                .build();
        return client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    @Override
    public void close() {
        server.close();
    }
}
