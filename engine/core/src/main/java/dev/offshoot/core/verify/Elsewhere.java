package dev.offshoot.core.verify;

import dev.offshoot.core.project.BuildModule;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/** Makes a JVM unlike this machine's, so that a test which would fail on another machine fails here. */
enum Elsewhere {
    /** Behind UTC by no whole hour, so that a time near the epoch changes its date; and with a dotless i. */
    WEST("America/St_Johns", "Pacific/Pago_Pago", Locale.forLanguageTag("tr-TR"), Locale.US),
    /** So far ahead that most times change their date. */
    EAST("Pacific/Kiritimati", "Asia/Kolkata", Locale.GERMANY, Locale.forLanguageTag("tr-TR"));

    private final String zone;
    private final String spareZone;
    private final Locale forPoint;
    private final Locale forComma;

    Elsewhere(String zone, String spareZone, Locale forPoint, Locale forComma) {
        this.zone = zone;
        this.spareZone = spareZone;
        this.forPoint = forPoint;
        this.forComma = forComma;
    }

    List<String> options(BuildModule.TestJvm build) {
        return options(build, TimeZone.getDefault(), Locale.getDefault(Locale.Category.FORMAT));
    }

    /** Options for another time zone and locale. What the build fixes is the same on every machine, and is left. */
    List<String> options(BuildModule.TestJvm build, TimeZone ownZone, Locale ownLocale) {
        List<String> options = new ArrayList<>();
        if (!fixes(build, "user.timezone", List.of("TZ"))) {
            boolean taken = TimeZone.getTimeZone(zone).getRawOffset() == ownZone.getRawOffset();
            options.add("-Duser.timezone=" + (taken ? spareZone : zone));
        }
        if (!fixes(build, "user.language", List.of("LC_ALL", "LANG"))) {
            Locale other =
                    DecimalFormatSymbols.getInstance(ownLocale).getDecimalSeparator() == '.' ? forPoint : forComma;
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
