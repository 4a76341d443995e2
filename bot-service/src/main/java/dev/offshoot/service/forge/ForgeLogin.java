package dev.offshoot.service.forge;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;

/** Logging in through a forge, by OAuth with PKCE. The user's token is used once, to learn who they are. */
public interface ForgeLogin {
    /** The {@link Forge#id()}. */
    String forge();

    /** Where to send the browser; empty if the forge has no client id. */
    Optional<URI> start(String callback, String state, String challenge);

    /** Returns the user's login. */
    String finish(String callback, String code, String verifier) throws IOException;
}
