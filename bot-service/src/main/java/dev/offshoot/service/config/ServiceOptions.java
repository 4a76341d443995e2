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
    /** The limit of each call to a forge. A bad setting is a {@link StartupException}. */
    public Duration forgeTimeout() {
        return Duration.ofSeconds(number("OFFSHOOT_FORGE_TIMEOUT_SECONDS", 20));
    }

    /** How many branches this process works on at once. */
    public int jobs() {
        return number("OFFSHOOT_JOBS", Math.max(2, Runtime.getRuntime().availableProcessors() / 2));
    }

    private int number(String variable, int byDefault) {
        String text = environment.getOrDefault(variable, "").strip();
        if (!text.matches("|[1-9][0-9]{0,3}")) {
            throw new StartupException(variable + " must be a whole number from 1 to 9999.");
        }
        return text.isEmpty() ? byDefault : Integer.parseInt(text);
    }
}
