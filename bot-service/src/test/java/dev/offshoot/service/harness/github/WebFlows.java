package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** What a browser does at GitHub: logging in to the App with PKCE, and making the App from a manifest. */
final class WebFlows {
    private record Grant(String login, String callback, String challenge) {}

    private final Site site;
    private final Map<String, Grant> grants = new HashMap<>();
    private final Map<String, String> userTokens = new HashMap<>();
    private final Map<String, JsonNode> manifests = new HashMap<>();

    WebFlows(Site site) {
        this.site = site;
    }

    void addTo(Routes routes) {
        routes.open("users/get-authenticated", call -> {
            String login = userTokens.get(call.credential());
            if (login == null) {
                throw new Refusal(401, "Bad credentials");
            }
            return Reply.of(200, site.user(login));
        });
        routes.open("apps/create-from-manifest", call -> {
            site.app.settings = Optional.ofNullable(manifests.remove(call.parameters.get("code")))
                    .orElseThrow(Refusal::notFound);
            return Reply.of(
                    201,
                    Json.of(
                            "id",
                            App.ID,
                            "slug",
                            App.SLUG,
                            "html_url",
                            site.url + "/github-apps/" + App.SLUG,
                            "pem",
                            Crypto.pem(App.KEY),
                            "client_id",
                            App.CLIENT_ID,
                            "client_secret",
                            site.app.clientSecret,
                            "webhook_secret",
                            site.app.webhookSecret));
        });
    }

    Reply answer(Call call) {
        return switch (call.method + " " + call.path.replaceFirst("^/organizations/[\\w-]+", "")) {
            case "GET /login/oauth/authorize" -> authorize(call);
            case "POST /login/oauth/access_token" -> exchange(call);
            case "POST /settings/apps/new" -> register(call);
            default -> throw new IllegalStateException("No such page");
        };
    }

    /** The cookie names who is logged in. */
    private Reply authorize(Call call) {
        String callback = call.query.get("redirect_uri");
        assertThat(call.query)
                .containsEntry("client_id", App.CLIENT_ID)
                .containsEntry("code_challenge_method", "S256")
                .containsKey("state");
        assertThat(call.query.get("code_challenge")).matches("[\\w-]{43}");
        assertThat(site.app.lists("callback_urls", callback))
                .as("%s is a callback of the App", callback)
                .isTrue();
        String code = UUID.randomUUID().toString();
        grants.put(
                code,
                new Grant(call.header("Cookie").replace("user=", ""), callback, call.query.get("code_challenge")));
        return Reply.redirect(callback, Map.of("code", code, "state", call.query.get("state")));
    }

    /** A refusal has status 200 too, and either is a form unless JSON was asked for. */
    private Reply exchange(Call call) {
        Map<String, String> form = call.form();
        Grant grant = grants.remove(form.get("code"));
        String proof = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(
                        Crypto.sha256(form.getOrDefault("code_verifier", "").getBytes(UTF_8)));
        Map<String, String> answer;
        if (!App.CLIENT_ID.equals(form.get("client_id")) || !site.app.clientSecret.equals(form.get("client_secret"))) {
            answer = Map.of("error", "incorrect_client_credentials");
        } else if (grant == null || !grant.challenge().equals(proof)) {
            answer = Map.of("error", "bad_verification_code");
        } else if (!grant.callback().equals(form.getOrDefault("redirect_uri", grant.callback()))) {
            answer = Map.of("error", "redirect_uri_mismatch");
        } else {
            answer = Map.of("access_token", "ghu_" + UUID.randomUUID(), "token_type", "bearer");
            userTokens.put(answer.get("access_token"), grant.login());
        }
        return call.header("Accept").contains("json")
                ? Reply.of(200, answer)
                : Reply.raw(
                        200,
                        "application/x-www-form-urlencoded",
                        Call.encode(answer).getBytes(UTF_8));
    }

    private Reply register(Call call) {
        JsonNode manifest = Json.MAPPER.readTree(call.form().get("manifest"));
        assertThat(manifest.propertyNames()).contains("url", "redirect_url", "hook_attributes");
        if (manifest.path("default_events").toString().contains("merge_group")) {
            assertThat(manifest.path("default_permissions").propertyNames())
                    .as("what the event merge_group needs")
                    .contains("merge_queues");
        }
        String code = UUID.randomUUID().toString();
        manifests.put(code, manifest);
        return Reply.redirect(
                manifest.get("redirect_url").asString(),
                Map.of("code", code, "state", call.query.getOrDefault("state", "")));
    }
}
