package dev.offshoot.core.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Options for a JVM that ends before the optimizing compiler or a concurrent collector has paid for itself. */
public final class ShortLivedJvm {
    /**
     * With the usual metaspace, loading the classes alone sets off several full collections. The first compiler alone gets a
     * fifth of the usual code cache; a large build fills that, and then fails to link its lambdas.
     */
    public static final List<String> ON_ANY_COLLECTOR =
            List.of("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=240m", "-XX:MetaspaceSize=256m");

    private static final Pattern CHOOSES_COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC");

    private ShortLivedJvm() {}

    /** Those to put before the project's own, which may overrule all but a collector: Java does not start with two. */
    public static List<String> optionsBefore(List<String> own) {
        List<String> options = new ArrayList<>(ON_ANY_COLLECTOR);
        if (own.stream().noneMatch(CHOOSES_COLLECTOR.asPredicate())) {
            options.add("-XX:+UseSerialGC");
        }
        return options;
    }
}
