package dev.offshoot.service.config;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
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

    public Role role() {
        return Role.valueOf(choice("OFFSHOOT_ROLE", "both", "web", "worker").toUpperCase(Locale.ROOT));
    }

    /** Empty if it is not set. */
    public String text(String variable) {
        return environment.getOrDefault(variable, "").strip();
    }

    public boolean isOn(String variable, boolean byDefault) {
        return choice(variable, String.valueOf(byDefault), String.valueOf(!byDefault))
                .equals("true");
    }

    public String choice(String variable, String byDefault, String... others) {
        String text = text(variable).isEmpty() ? byDefault : text(variable).toLowerCase(Locale.ROOT);
        if (!text.equals(byDefault) && !List.of(others).contains(text)) {
            throw new StartupException(variable + " must be " + String.join(", ", others) + " or " + byDefault + ".");
        }
        return text;
    }

    public long megabytesAsBytes(String variable, int byDefault) {
        return (long) number(variable, byDefault, 99_999_999) << 20;
    }

    private int number(String variable, int byDefault) {
        return number(variable, byDefault, 9999);
    }

    public int number(String variable, int byDefault, int most) {
        String text = text(variable);
        if (!text.isEmpty() && (!text.matches("[1-9][0-9]{0,8}") || Integer.parseInt(text) > most)) {
            throw new StartupException(variable + " must be a whole number from 1 to " + most + ".");
        }
        return text.isEmpty() ? byDefault : Integer.parseInt(text);
    }
}
