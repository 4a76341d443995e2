package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** The stand-in is worth only as much as what it refuses. */
class StandInTest {
    @Test
    void aRequestThatBreaksTheDescriptionFailsTheTest() throws IOException {
        try (GitHubHost github = new GitHubHost()) {
            String repo = github.url() + "/api/v3/repos/" + github.create("Shop");
            Map.of(
                            "/pulls {\"head\":\"a\"}", "'base'",
                            "/pulls {\"head\":\"a\",\"base\":\"b\",\"darft\":true}", "darft",
                            "/pulls?colour=red {\"head\":\"a\",\"base\":\"b\"}", "colour",
                            "/check-runs {\"name\":\"a\",\"head_sha\":\"b\",\"conclusion\":\"fine\"}", "conclusion",
                            "/pull {}", "No operation")
                    .forEach((request, complaint) -> {
                        String[] halves = request.split(" ", 2);
                        assertThat(post(repo + halves[0], "", halves[1])).isEqualTo(400);
                        assertThatThrownBy(github::assertContractKept).hasMessageContaining(complaint);
                    });

            String claims = Stream.of(
                            "{\"alg\":\"RS256\"}",
                            Json.of("iss", App.ID, "iat", 0, "exp", Site.now().getEpochSecond() + 500)
                                    .toString())
                    .map(part -> base64(part.getBytes(UTF_8)))
                    .collect(Collectors.joining("."));
            String tokens = github.url() + "/api/v3/app/installations/100/access_tokens";
            assertThat(post(tokens, claims + "." + base64(Crypto.sign(App.KEY, claims)), "{}"))
                    .isEqualTo(201);
            assertThat(post(tokens, claims + "." + base64(Crypto.sign(App.KEY, "other")), "{}"))
                    .isEqualTo(401);
            assertThat(post(repo + "/pulls", "unknown", "{\"head\":\"a\",\"base\":\"b\"}"))
                    .isEqualTo(401);
        }
    }

    @Test
    void aReplyIsCheckedToo() {
        Contract contract = new Contract(Set.of("pulls/merge"), "http://127.0.0.1");
        Contract.Operation merge = contract.operations.get(0);
        assertThat(contract.faultsOfReply(merge, 200, contract.dress(merge, 200, Json.of("sha", "abc"))))
                .isEmpty();
        assertThat(contract.faultsOfReply(merge, 200, contract.dress(merge, 200, Json.of("sha", null))))
                .hasSize(1);
        assertThat(contract.faultsOfReply(merge, 201, Json.of())).containsExactly("status 201 is not described");
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    private static int post(String url, String bearer, String json) {
        try {
            return Jsoup.connect(url)
                    .method(Connection.Method.POST)
                    .header("Authorization", "Bearer " + bearer)
                    .requestBody(json)
                    .ignoreContentType(true)
                    .ignoreHttpErrors(true)
                    .execute()
                    .statusCode();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
