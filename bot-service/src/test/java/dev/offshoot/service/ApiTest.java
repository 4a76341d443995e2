package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.harness.ApiClient;
import dev.offshoot.service.harness.Reviewer;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

class ApiTest extends Story {
    @Test
    void theDescriptionHasEveryRouteAndNoOther() {
        assertThat(service.component(RequestMappingHandlerMapping.class).getHandlerMethods().keySet().stream()
                        .flatMap(route -> route.getPatternValues().stream()
                                .filter(path -> path.startsWith("/api/v1"))
                                .map(path -> route.getMethodsCondition() + path)))
                .containsExactlyInAnyOrderElementsOf(ApiClient.DESCRIPTION.get("paths").properties().stream()
                        .flatMap(path -> path.getValue().propertyNames().stream()
                                .map(method -> "[" + method.toUpperCase(Locale.ROOT) + "]/api/v1" + path.getKey()))
                        .toList());
        assertThat(new Reviewer(service.address()).open("/api/openapi.json").body())
                .contains("\"openapi\": \"3.1.0\"");
        assertThat(new Reviewer(service.address())
                        .open("/api/config.schema.json")
                        .body())
                .contains("max-values");
    }

    @Test
    void onlyALiveTokenCountsAndOnlyForWhatItAllows() {
        Reviewer owner = service.reviewer();
        ApiClient reader = ApiClient.of(service.address(), owner, false);
        String secret = owner.page().expectFirst("[data-secret]").text();

        assertThat(owner.reload().text()).doesNotContain(secret);
        assertThat(service.component(JdbcTemplate.class).queryForList("select * from api_token"))
                .asString()
                .doesNotContain(secret);
        assertThat(reader.get("/repositories").status()).isEqualTo(200);
        assertThat(reader.get("/runs/999999").status()).isEqualTo(404);
        assertThat(reader.send("PATCH", "/ceilings", "{}").text("/detail")).contains("only reads");
        assertThat(new ApiClient(service.address(), secret + "x")
                        .get("/repositories")
                        .status())
                .isEqualTo(401);
        assertThat(owner.open("/api/v1/repositories").status()).isEqualTo(401);
        owner.open("/tokens").press("Revoke");
        assertThat(reader.get("/repositories").status()).isEqualTo(401);

        ApiClient old = ApiClient.of(service.address(), owner, false);
        service.component(JdbcTemplate.class).update("update api_token set expires_at = current_timestamp");
        assertThat(old.get("/repositories").text("/detail")).contains("has not expired");
    }

    @Test
    void aRunIsFollowedCancelledAndRepeated() throws IOException {
        ApiClient api = ApiClient.of(service.address(), service.reviewer(), true);
        service.tellEngine("hold", "");
        clone.push("main");
        awaitEngineCall(1);
        String repo = "/repositories/" + service.repo(clone).id();
        String run = "/runs/" + api.get(repo + "/runs").text("/0/id");

        assertThat(api.send("POST", run + "/again", "").status()).isEqualTo(409);
        assertThat(api.send("POST", run + "/cancel", "").text("/message")).isEqualTo("Cancelled by admin.");
        service.settle();
        service.withdraw("hold");
        String again = api.send("POST", run + "/again", "").text("/id");
        service.settle();

        ApiClient.Reply ended = api.get("/runs/" + again);
        assertThat(ended.text("/status")).isEqualTo("PROPOSED");
        assertThat(ended.text("/base")).isEqualTo(clone.id("main~1"));
        assertThat(ended.json().get("goals")).hasSize(6);
        assertThat(api.send("POST", "/runs/" + again + "/cancel", "").status()).isEqualTo(409);
        assertThat(api.get(repo + "/runs?before=" + again).json()).hasSize(1);
        assertThat(api.get(repo + "/insights?by=month")
                        .json()
                        .at("/11/secondsUsed")
                        .intValue())
                .isPositive();
    }

    @Test
    void budgetsAreChangedWholeOrNotAtAll() throws IOException {
        ApiClient api = ApiClient.of(service.address(), service.reviewer(), true);
        clone.configure("max-tests: 4");
        push("main");
        String budgets = "/repositories/" + service.repo(clone).id() + "/budgets";

        ApiClient.Reply changed =
                api.send("PATCH", budgets, "{\"max-tests\": 2, \"time-per-run\": \"2 min\", \"paths\": [\"src\"]}");
        assertThat(Stream.of(
                                "/limits/max-tests/source",
                                "/limits/time-per-run/value",
                                "/filters/paths/value/0",
                                "/usage/openPullRequests")
                        .map(changed::text))
                .containsExactly("PAGE", "120", "src", "1");
        assertThat(api.send("PATCH", budgets, "{\"max-tests\": 3, \"max-value\": 1}")
                        .text("/detail"))
                .contains("Did you mean max-values?");
        assertThat(api.send("PATCH", budgets, "[").status()).isEqualTo(400);
        assertThat(api.get(budgets).text("/limits/max-tests/value")).isEqualTo("2");
        assertThat(api.send("PATCH", budgets, "{\"max-tests\": null}").text("/limits/max-tests/source"))
                .isEqualTo("FILE");
        try {
            assertThat(api.send("PATCH", "/ceilings", "{\"max-tests\": 3}").text("/max-tests"))
                    .isEqualTo("3");
            assertThat(api.get(budgets).text("/limits/max-tests/source")).isEqualTo("CEILING");
        } finally {
            api.send("PATCH", "/ceilings", "{\"max-tests\": null}");
        }
    }
}
