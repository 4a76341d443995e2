package dev.offshoot.service.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A program with a token. Every reply is held to the API's description. */
public final class ApiClient {
    public static final JsonNode DESCRIPTION =
            JsonMapper.shared().readTree(ApiClient.class.getResourceAsStream("/openapi.json"));
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final URI service;
    private final String token;

    public record Reply(int status, JsonNode json) {
        public String text(String pointer) {
            return json.at(pointer).asString();
        }
    }

    public ApiClient(URI service, String token) {
        this.service = service;
        this.token = token;
    }

    /** Makes a token on the page, as whoever is logged in there. */
    public static ApiClient of(URI service, Reviewer owner, boolean writes) {
        owner.open("/tokens")
                .type("name", "A script")
                .tick(writes ? "[name=writes]" : "nothing")
                .press("Make a token");
        return new ApiClient(service, owner.page().expectFirst("[data-secret]").text());
    }

    public Reply get(String path) {
        return send("GET", path, "");
    }

    public Reply send(String method, String path, String body) {
        HttpResponse<String> response = HTTP.sendAsync(
                        HttpRequest.newBuilder(service.resolve("/api/v1" + path))
                                .headers("Authorization", "Bearer " + token, "Content-Type", "application/json")
                                .method(method, HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
        JsonNode described = response.statusCode() >= 400
                ? DESCRIPTION.at("/components/responses/Problem")
                : DESCRIPTION
                        .get("paths")
                        .path(path.replaceAll("\\?.*", "").replaceAll("\\d+", "{id}"))
                        .path(method.toLowerCase(Locale.ROOT))
                        .at("/responses/" + response.statusCode());
        ObjectNode schema = (ObjectNode) described
                .path("content")
                .required(response.headers().firstValue("Content-Type").orElse(""))
                .get("schema")
                .deepCopy();
        schema.set("components", DESCRIPTION.get("components"));
        JsonNode json = JsonMapper.shared().readTree(response.body());
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(schema)
                        .validate(json))
                .as(response.body())
                .isEmpty();
        return new Reply(response.statusCode(), json);
    }
}
