package dev.offshoot.service.account;

import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeLogin;
import dev.offshoot.service.forge.Forges;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The forges that people can log in through. */
@Component
public class ForgeLogins {

    private final List<ForgeLogin> logins;
    private final Forges forges;
    private final PublicUrl url;

    ForgeLogins(List<ForgeLogin> logins, Forges forges, PublicUrl url) {
        this.logins = logins;
        this.forges = forges;
        this.url = url;
    }

    /** Those that are set up and have a client id. */
    public List<Forge> offered() {
        return forges.setUp().stream()
                .filter(forge -> start(forge.id(), "state", "challenge").isPresent())
                .toList();
    }

    public static String path(String forge) {
        return "/login/forge/" + forge;
    }

    Optional<URI> start(String forge, String state, String challenge) {
        return find(forge).flatMap(login -> login.start(callback(forge), state, challenge));
    }

    ForgeUser finish(String forge, String code, String verifier) throws IOException {
        return new ForgeUser(forge, find(forge).orElseThrow().finish(callback(forge), code, verifier));
    }

    private Optional<ForgeLogin> find(String forge) {
        return logins.stream()
                .filter(login ->
                        login.forge().equals(forge) && forges.named(forge).isSetUp())
                .findFirst();
    }

    private String callback(String forge) {
        return url.of(path(forge) + "/callback");
    }
}
