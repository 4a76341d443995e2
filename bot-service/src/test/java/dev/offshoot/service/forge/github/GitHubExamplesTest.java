package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.Webhooks;
import dev.offshoot.service.harness.github.Crypto;
import dev.offshoot.service.harness.github.NpmPackage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Replays every webhook that GitHub publishes as an example. */
class GitHubExamplesTest {
    private static final String SECRET = "the hook's secret";

    /** What each kind of delivery means. Any other kind means nothing. */
    private static final Map<String, String> MEANINGS = Map.of(
            "push refs/heads/.*", "Push",
            "pull_request (opened|reopened|synchronize|closed|ready_for_review)", "PullChanged",
            "merge_group checks_requested", "MergeQueued",
            "check_(run|suite) rerequested", "Rechecked",
            "installation created|installation_repositories added|repository (renamed|transferred|edited|publicized|privatized)",
                    "Seen",
            "installation deleted|installation_repositories removed", "Removed");

    private static final Map<String, List<JsonNode>> EXAMPLES = new LinkedHashMap<>();
    private static Webhooks hooks;

    @BeforeAll
    static void load(@TempDir Path data) {
        for (JsonNode event : NpmPackage.WEBHOOK_EXAMPLES.read()) {
            for (JsonNode example : event.get("examples")) {
                String detail =
                        example.path(example.has("action") ? "action" : "ref").asString("");
                EXAMPLES.computeIfAbsent(event.get("name").asString() + " " + detail, kind -> new ArrayList<>())
                        .add(example);
            }
        }
        Map<String, String> environment = Map.of(
                "OFFSHOOT_GITHUB_URL",
                "http://127.0.0.1:9",
                "OFFSHOOT_GITHUB_APP_ID",
                "1",
                "OFFSHOOT_GITHUB_PRIVATE_KEY",
                Crypto.pem(Crypto.newKey()),
                "OFFSHOOT_GITHUB_WEBHOOK_SECRET",
                SECRET);
        ServiceOptions options =
                new ServiceOptions(InetAddress.getLoopbackAddress(), 0, data, null, List.of(), environment);
        hooks = new GitHubWebhooks(
                new Connection(options, new Vault(null, options), Clock.systemUTC()), Clock.systemUTC());
    }

    @Test
    void everyExampleMeansWhatItShouldAsJsonAndAsAForm() throws IOException {
        assertThat(EXAMPLES.values().stream().mapToInt(List::size).sum()).isEqualTo(329);
        for (String kind : EXAMPLES.keySet()) {
            List<String> meaning = MEANINGS.keySet().stream()
                    .filter(kind::matches)
                    .map(MEANINGS::get)
                    .toList();
            String type = kind.substring(0, kind.indexOf(' '));
            for (JsonNode example : EXAMPLES.get(kind)) {
                List<ForgeEvent> events = read(type, example.toString());
                assertThat(events)
                        .as(kind)
                        .map(event -> event.getClass().getSimpleName())
                        .isEqualTo(meaning);
                assertThat(read(type, "payload=" + URLEncoder.encode(example.toString(), UTF_8)))
                        .isEqualTo(events);
                assertThat(events)
                        .allSatisfy(event -> assertThat(example.toString())
                                .contains(
                                        "\"id\":" + event.repo().key() + ",",
                                        "\"full_name\":\"" + event.repo().name() + "\""));
            }
        }
    }

    @Test
    void aPushNamesItsBranchItsCommitAndWhoPushed() throws IOException {
        RepoId repo = new RepoId("github", "186853002", "Codertocat/Hello-World");
        ObjectNode push = first("push refs/heads/master");
        assertThat(read("push", push.toString()))
                .containsExactly(
                        new ForgeEvent.Push(repo, "master", push.get("after").asString(), "Codertocat"));

        // The only deletions among the examples are of tags.
        JsonNode deletion = EXAMPLES.get("push refs/tags/simple-tag").get(1);
        assertThat(read("push", deletion.toString().replace("refs/tags/", "refs/heads/fix/")))
                .containsExactly(new ForgeEvent.Push(repo, "fix/simple-tag", null, "Codertocat"));
    }

    @Test
    void aCommentCountsOnlyOnAPullRequestAndFromAPerson() throws IOException {
        ObjectNode event = first("issue_comment created");
        event.withObject("/issue/pull_request").put("url", "");
        assertThat(read("issue_comment", event.toString()))
                .singleElement()
                .isInstanceOfSatisfying(
                        ForgeEvent.Commented.class,
                        comment -> assertThat(comment)
                                .isEqualTo(new ForgeEvent.Commented(
                                        comment.repo(),
                                        1,
                                        event.at("/comment/id").toString(),
                                        "Codertocat",
                                        event.at("/comment/body").asString())));
        event.withObject("/comment/user").put("type", "Bot");
        assertThat(read("issue_comment", event.toString())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "pull_request, synchronize, number, /number",
        "merge_group, checks_requested, commit, /merge_group/head_sha",
        "check_run, rerequested, commit, /check_run/head_sha",
        "check_suite, rerequested, commit, /check_suite/head_sha"
    })
    void anEventNamesItsSubject(String type, String action, String field, String place) throws IOException {
        ObjectNode example = first(type + " " + action);
        assertThat(read(type, example.toString()))
                .extracting(field)
                .map(String::valueOf)
                .containsExactly(example.requiredAt(place).asString());
    }

    private static ObjectNode first(String kind) {
        return (ObjectNode) EXAMPLES.get(kind).get(0).deepCopy();
    }

    private static List<ForgeEvent> read(String type, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        Map<String, String> headers = Map.of(
                "X-GitHub-Event",
                type,
                "X-GitHub-Delivery",
                "1",
                "X-Hub-Signature-256",
                Crypto.hubSignature(SECRET, body));
        assertThat(hooks.verify(headers::get, Arrays.copyOf(body, body.length - 1)))
                .isEmpty();
        return hooks.read(hooks.verify(headers::get, body).orElseThrow());
    }
}
