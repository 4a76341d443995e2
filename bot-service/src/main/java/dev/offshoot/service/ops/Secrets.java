package dev.offshoot.service.ops;

import dev.offshoot.service.config.Database;
import dev.offshoot.service.config.ServiceOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Takes secrets out of a text: those that the service was given, and whatever has the shape of one. */
public final class Secrets {
    public static final String PROPERTY = "offshoot.secrets";
    private static final String MASK = "[withheld]";

    /** A shorter one would also hit ordinary words. */
    private static final int SHORTEST = 8;

    private static final Pattern SHAPES = Pattern.compile("(?<=://)[^\\s/@]+:[^\\s/]*(?=@)"
            + "|(?<=Bearer |Basic |Authorization: token )[\\w.+/=-]{16,}"
            + "|(?i:(?<=password=|secret=|token=|[?&]code=))[^\\s&]+"
            + "|\\b(?:gh[opsur]_|github_pat_)\\w{16,}"
            + "|\\beyJ[\\w-]+\\.[\\w-]+\\.[\\w-]+"
            + "|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*");

    private final List<String> known;

    private Secrets(List<String> known) {
        this.known = known.stream()
                .filter(secret -> secret.length() >= SHORTEST)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    public static Secrets of(ServiceOptions options) {
        List<String> known = new ArrayList<>();
        options.environment().forEach((name, value) -> {
            if (name.matches("OFFSHOOT_.*(SECRET|TOKEN|PASSWORD|KEY)")) {
                known.add(value.strip());
            }
        });
        Database database = options.database();
        if (database != null && database.password() != null) {
            known.add(database.password());
        }
        return new Secrets(known);
    }

    String removeFrom(String text) {
        String safe = text;
        for (String secret : known) {
            safe = safe.replace(secret, MASK);
        }
        return SHAPES.matcher(safe).replaceAll(MASK);
    }
}
