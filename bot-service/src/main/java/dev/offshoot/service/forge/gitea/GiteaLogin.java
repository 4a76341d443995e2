package dev.offshoot.service.forge.gitea;

import static dev.offshoot.service.forge.gitea.GiteaApi.encode;

import dev.offshoot.service.forge.ForgeLogin;
import dev.offshoot.service.forge.gitea.GiteaApi.Reply;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Logging in through an OAuth2 application on Gitea, which is allowed to read the user's profile and no more. */
@Component
class GiteaLogin implements ForgeLogin {
    private final GiteaSettings settings;
    private final GiteaApi api;

    GiteaLogin(GiteaSettings settings, GiteaApi api) {
        this.settings = settings;
        this.api = api;
    }

    @Override
    public String forge() {
        return GiteaForge.ID;
    }

    @Override
    public Optional<URI> start(String callback, String state, String challenge) {
        if (settings.clientId().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(URI.create(settings.url()
                + "/login/oauth/authorize?response_type=code&scope=read%3Auser&code_challenge_method=S256"
                + "&client_id=" + encode(settings.clientId())
                + "&redirect_uri=" + encode(callback)
                + "&state=" + encode(state)
                + "&code_challenge=" + encode(challenge)));
    }

    @Override
    public String finish(String callback, String code, String verifier) throws IOException {
        Reply grant = api.send(
                "POST",
                "/login/oauth/access_token",
                null,
                Map.of(
                        "grant_type",
                        "authorization_code",
                        "client_id",
                        settings.clientId(),
                        "client_secret",
                        settings.clientSecret(),
                        "redirect_uri",
                        callback,
                        "code",
                        code,
                        "code_verifier",
                        verifier));
        if (!grant.isOk()) {
            throw new IOException("Gitea refused the login (" + grant.message() + "). Log in again.");
        }
        String token = grant.json().path("access_token").asString("");
        String login = api.send("GET", GiteaApi.ROOT + "/user", token, null)
                .json()
                .path("login")
                .asString("");
        if (login.isEmpty()) {
            throw new IOException("Gitea did not say who logged in. Log in again.");
        }
        return login;
    }
}
