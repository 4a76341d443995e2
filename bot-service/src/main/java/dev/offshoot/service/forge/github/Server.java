package dev.offshoot.service.forge.github;

import dev.offshoot.service.config.StartupException;
import java.net.URI;
import java.util.stream.Stream;

/** The addresses of one GitHub. None ends in a slash. */
record Server(String web, String api, String graphql) {

    static final String FORGE = "github";

    private static final String DOT_COM = "https://github.com";

    /** A GitHub, by the URL of its web pages; empty for github.com. */
    static Server at(String url) {
        String web = url.isEmpty() ? DOT_COM : url.replaceFirst("(/api/v3)?/*$", "");
        if (web.matches("(?i)https?://(www\\.|api\\.)?github\\.com")) {
            return new Server(DOT_COM, "https://api.github.com", "https://api.github.com/graphql");
        }
        if (!web.matches("https?://([A-Za-z0-9.-]+|\\[[0-9A-Fa-f:]+])(:[0-9]{1,5})?(/[\\w.-]+)*")) {
            throw new StartupException("OFFSHOOT_GITHUB_URL must be an address such as https://github.example.com.");
        }
        return new Server(web, web + "/api/v3", web + "/api/graphql");
    }

    /** Whether a token may be sent there. */
    boolean owns(URI address) {
        return Stream.of(web, api)
                .anyMatch(root -> address.toString().regionMatches(true, 0, root + "/", 0, root.length() + 1));
    }

    String host() {
        return URI.create(web).getAuthority().replaceFirst(":[0-9]+$", "");
    }
}
