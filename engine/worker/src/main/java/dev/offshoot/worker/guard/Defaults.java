package dev.offshoot.worker.guard;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The JVM-wide settings that one test can spoil for the next, as they were when this object was made. */
public final class Defaults {
    public static final String PROPERTY = "a system property";

    private final Locale locale = Locale.getDefault();
    private final Locale displayLocale = Locale.getDefault(Locale.Category.DISPLAY);
    private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
    // Before the properties: the first look at the time zone sets one.
    private final TimeZone timeZone = TimeZone.getDefault();
    private final Properties properties = System.getProperties();
    private final Map<Object, Object> propertyValues = new HashMap<>(properties);
    private final InputStream in = System.in;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;

    /** What differs now, in a few words, or null if nothing does. */
    @SuppressWarnings("ReferenceEquality")
    public @Nullable String difference() {
        if (!locale.equals(Locale.getDefault())
                || !displayLocale.equals(Locale.getDefault(Locale.Category.DISPLAY))
                || !formatLocale.equals(Locale.getDefault(Locale.Category.FORMAT))) {
            return "the default locale";
        }
        if (!timeZone.equals(TimeZone.getDefault())) {
            return "the default time zone";
        }
        if (properties != System.getProperties() || !propertyValues.equals(properties)) {
            return PROPERTY;
        }
        return in == System.in && out == System.out && err == System.err ? null : "a standard stream";
    }

    public void restore() {
        if (difference() == null) {
            return;
        }
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
        Locale.setDefault(Locale.Category.FORMAT, formatLocale);
        TimeZone.setDefault(timeZone);
        properties.keySet().retainAll(propertyValues.keySet());
        properties.putAll(propertyValues);
        System.setProperties(properties);
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
    }
}
