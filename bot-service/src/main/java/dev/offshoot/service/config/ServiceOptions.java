package dev.offshoot.service.config;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the service is started.
 *
 * @param port 0 for any that is free
 * @param engineCommand what starts the engine, before its own arguments
 * @param environment the service's own; the engine sees only a part of it
 */
public record ServiceOptions(
        InetAddress address,
        int port,
        Path data,
        @Nullable Database database,
        List<String> engineCommand,
        Map<String, String> environment) {
    private static final String TIMEOUT = "OFFSHOOT_FORGE_TIMEOUT_SECONDS";

    /** The limit of each call to a forge. A bad setting is a {@link StartupException}. */
    public Duration forgeTimeout() {
        String seconds = environment.getOrDefault(TIMEOUT, "").strip();
        if (!seconds.matches("|[1-9][0-9]{0,3}")) {
            throw new StartupException(TIMEOUT + " must be a whole number from 1 to 9999.");
        }
        return Duration.ofSeconds(seconds.isEmpty() ? 20 : Integer.parseInt(seconds));
    }
}
