package dev.offshoot.service.forge.gitea;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.Hmac;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.Webhooks;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.eclipse.jgit.lib.Constants;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Gitea's own kind of webhook, with a JSON body. */
@Component
class GiteaWebhooks implements Webhooks {
    private static final Set<String> PULL_ACTIONS = Set.of("opened", "reopened", "synchronized", "edited", "closed");

    private final GiteaSettings settings;

    GiteaWebhooks(GiteaSettings settings) {
        this.settings = settings;
    }

    @Override
    public String forge() {
        return GiteaForge.ID;
    }

    @Override
    public Optional<Delivery> verify(UnaryOperator<@Nullable String> header, byte[] body) {
        String signature = header.apply("X-Gitea-Signature");
        String id = header.apply("X-Gitea-Delivery");
        String type = header.apply("X-Gitea-Event");
        if (!settings.isSetUp()
                || signature == null
                || id == null
                || type == null
                || !new Hmac("").fits(signature, settings.webhookSecret(), body)) {
            return Optional.empty();
        }
        return Optional.of(new Delivery(id, type, new String(body, UTF_8)));
    }

    @Override
    public List<ForgeEvent> read(Delivery delivery) throws IOException {
        try {
            return event(delivery.type(), JsonMapper.shared().readTree(delivery.json())).stream()
                    .toList();
        } catch (JacksonException e) {
            throw new IOException("Gitea's delivery " + delivery.id() + " is not JSON", e);
        }
    }

    private static Optional<ForgeEvent> event(String type, JsonNode json) {
        RepoId repo = new RepoId(GiteaForge.ID, text(json, "/repository/id"), text(json, "/repository/full_name"));
        if (repo.key().isEmpty() || repo.name().isEmpty()) {
            return Optional.empty();
        }
        String action = text(json, "/action");
        String ref = text(json, "/ref");
        String branch = ref.startsWith(Constants.R_HEADS) ? ref.substring(Constants.R_HEADS.length()) : ref;
        return switch (type) {
            case "push" -> {
                String after = text(json, "/after");
                yield when(
                        ref.startsWith(Constants.R_HEADS),
                        new ForgeEvent.Push(
                                repo, branch, after.matches("0*") ? null : after, text(json, "/pusher/login")));
            }
            case "delete" ->
                when(
                        text(json, "/ref_type").equals("branch"),
                        new ForgeEvent.Push(repo, branch, null, text(json, "/sender/login")));
            case "pull_request" ->
                when(
                        PULL_ACTIONS.contains(action),
                        new ForgeEvent.PullChanged(repo, json.path("number").asInt(0)));
            case "issue_comment" -> {
                // The bot is a writer too, and its comments name the commands.
                String said = text(json, "/comment/body");
                yield when(
                        action.equals("created")
                                && json.path("is_pull").asBoolean(false)
                                && !said.startsWith(GiteaForge.MARK),
                        new ForgeEvent.Commented(
                                repo,
                                json.at("/issue/number").asInt(0),
                                text(json, "/comment/id"),
                                text(json, "/comment/user/login"),
                                said));
            }
            case "repository" -> when(action.equals("deleted"), new ForgeEvent.Removed(repo));
            default -> Optional.empty();
        };
    }

    private static Optional<ForgeEvent> when(boolean matters, ForgeEvent event) {
        return matters ? Optional.of(event) : Optional.empty();
    }

    private static String text(JsonNode json, String pointer) {
        return json.at(pointer).asString("");
    }

    @Override
    public void redeliver(Predicate<String> arrived) {
        // Gitea's API has no list of deliveries. The service's polling finds what they would have told.
    }
}
