package dev.offshoot.core.sandbox;

import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a child inherits of the engine's environment, which may hold keys and tokens. */
final class Environment {
    private static final Set<String> HARMLESS = Set.of(
            "PATH", "HOME", "USER", "LOGNAME", "LANG", "LANGUAGE", "TZ", "SYSTEMROOT", "COMSPEC", "PATHEXT", "TEMP");

    private Environment() {}

    static ProcessBuilder apply(ProcessBuilder builder, Map<String, String> added) {
        Map<String, String> variables = builder.environment();
        variables
                .keySet()
                .removeIf(name -> !HARMLESS.contains(name.toUpperCase(Locale.ROOT)) && !name.startsWith("LC_"));
        variables.putAll(added);
        return builder;
    }
}
