package dev.offshoot.core.verify;

import dev.offshoot.core.project.BuildModule;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/** Makes a JVM unlike this machine's, so that a test which would fail on another machine fails here. */
final class Elsewhere {
    /** Behind UTC, so that a time near the epoch changes its date, and by no whole hour. */
    private static final String WEST = "America/St_Johns";

    private static final String EAST = "Asia/Kolkata";

    private Elsewhere() {}

    /** Options for another time zone and locale. What the build fixes is the same on every machine, and is left. */
    static List<String> options(BuildModule.TestJvm build, TimeZone zone, Locale locale) {
        List<String> options = new ArrayList<>();
        if (!fixes(build, "user.timezone", List.of("TZ"))) {
            options.add("-Duser.timezone=" + (zone.getRawOffset() < 0 ? EAST : WEST));
        }
        if (!fixes(build, "user.language", List.of("LC_ALL", "LANG"))) {
            Locale other =
                    DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == '.' ? Locale.GERMANY : Locale.US;
            options.add("-Duser.language=" + other.getLanguage());
            if (!fixes(build, "user.country", List.of())) {
                options.add("-Duser.country=" + other.getCountry());
            }
        }
        return options;
    }

    private static boolean fixes(BuildModule.TestJvm build, String property, List<String> variables) {
        return build.arguments().stream().anyMatch(argument -> argument.startsWith("-D" + property + "="))
                || variables.stream().anyMatch(build.environment()::containsKey);
    }
}
