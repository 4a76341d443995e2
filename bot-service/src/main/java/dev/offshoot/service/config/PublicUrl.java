package dev.offshoot.service.config;

import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Where people and forges reach the service. */
@Component
public class PublicUrl {
    private final ServiceOptions options;
    private final Environment server;
    private final String given;

    PublicUrl(ServiceOptions options, Environment server) {
        this.options = options;
        this.server = server;
        given = options.environment().getOrDefault("OFFSHOOT_URL", "").strip();
        if (!given.matches("|https?://[^\\s/@?#]+(/[^\\s?#]*)?")) {
            throw new StartupException("OFFSHOOT_URL must be a whole address, such as https://offshoot.example.org.");
        }
    }

    /** The address of a path, which starts with a slash. */
    public String of(String path) {
        return (given.isEmpty() ? bound() : given.replaceFirst("/+$", "")) + path;
    }

    private String bound() {
        String host = options.address().isAnyLocalAddress()
                ? "127.0.0.1"
                : options.address().getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getRequiredProperty("local.server.port");
    }
}
