package dev.offshoot.service.harness.github;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The App, its installations, its tokens and its deliveries. */
final class AppApi {
    private final Site site;

    AppApi(Site site) {
        this.site = site;
    }

    void addTo(Routes routes) {
        routes.asApp("apps/get-authenticated", call -> Reply.of(200, Json.of("id", App.ID, "slug", App.SLUG)));
        routes.asApp("apps/get-repo-installation", call -> {
            Hosted repo = routes.repo(call);
            if (repo.installation == 0) {
                throw Refusal.notFound();
            }
            return Reply.of(200, installation(repo));
        });
        routes.asApp("apps/create-installation-access-token", this::token);
        routes.asApp("apps/list-webhook-deliveries", this::deliveries);
        routes.asApp("apps/redeliver-webhook-delivery", call -> {
            site.hooks.redeliver(call.number("delivery_id"));
            return Reply.of(202, Json.of());
        });
        routes.open("users/get-by-username", call -> {
            // Enterprise Server's private mode shows nothing to a caller without a token.
            site.app.token(call.credential());
            return Reply.of(200, site.user(call.parameters.get("username")));
        });
    }

    private ObjectNode installation(Hosted repo) {
        return Json.of(
                "id",
                repo.installation,
                "app_id",
                App.ID,
                "app_slug",
                App.SLUG,
                "account",
                site.user(repo.owner),
                "access_tokens_url",
                site.api + "/app/installations/" + repo.installation + "/access_tokens");
    }

    private Reply token(Call call) {
        long installation = call.number("installation_id");
        if (site.find(repo -> repo.installation == installation).isEmpty()) {
            throw Refusal.notFound();
        }
        List<Hosted> chosen = Stream.concat(
                        call.json().path("repository_ids").valueStream(),
                        call.json().path("repositories").valueStream())
                .map(
                        asked -> site.find(repo -> repo.installation == installation
                                        && (asked.isNumber()
                                                ? repo.id == asked.asLong()
                                                : repo.name.equals(asked.asString())))
                                .orElseThrow(
                                        () -> new Refusal(
                                                422,
                                                "There is at least one repository that does not exist or is not accessible to the parent installation.")))
                .toList();
        ObjectNode token = site.app.issue(
                installation,
                chosen.stream().map(repo -> repo.id).collect(Collectors.toSet()),
                call.json().path("permissions"));
        return Reply.of(
                201,
                token.set(
                        "repositories",
                        Json.tree(chosen.stream().map(Hosted::json).toList())));
    }

    private Reply deliveries(Call call) {
        long from = Long.parseLong(
                call.query.getOrDefault("cursor", "v1_" + Long.MAX_VALUE).substring(3));
        List<Hooks.Attempt> rest = site.hooks.log().stream()
                .filter(attempt -> attempt.id() <= from)
                .toList();
        int size = Reply.size(call);
        Reply page =
                Reply.of(200, rest.stream().limit(size).map(AppApi::delivery).toList());
        return rest.size() > size
                ? page.next(site, call, "cursor", "v1_" + rest.get(size).id())
                : page;
    }

    private static JsonNode delivery(Hooks.Attempt attempt) {
        return Json.of(
                "id",
                attempt.id(),
                "guid",
                attempt.message().guid(),
                "event",
                attempt.message().event(),
                "action",
                Json.MAPPER.readTree(attempt.message().json()).get("action"),
                "delivered_at",
                attempt.at().toString(),
                "redelivery",
                attempt.redelivery(),
                "status_code",
                attempt.status(),
                "status",
                attempt.status() / 100 == 2 ? "OK" : "failed",
                "throttled_at",
                null);
    }
}
