package dev.offshoot.core.verify;

import dev.offshoot.model.Miss;
import java.util.List;

/** The reasons for rejecting a test, worded for the goal that it leaves uncovered. */
final class Rejections {
    static final Miss OUT_OF_TIME = new Miss(
            Miss.Reason.OUT_OF_BUDGET,
            "A test was found, but the budget ended before it was verified: raise the time budget.");

    private Rejections() {}

    static Miss notCompiled(String error) {
        return rejected(Miss.Reason.NOT_VERIFIED, "it did not compile (" + error + ")");
    }

    static Miss inFreshJvm(String what) {
        return rejected(Miss.Reason.NOT_VERIFIED, "in a fresh JVM " + what);
    }

    /** For a test that passed in the first JVM. The second differs from it in these options, among other things. */
    static Miss elsewhere(List<String> options, String what) {
        return rejected(
                Miss.Reason.NOT_VERIFIED,
                "it depends on the time zone, the locale, the clock, a path, hash order or the order of tests, since"
                        + " in a JVM with others" + listed(options) + " " + what);
    }

    static Miss outOfOrder(String how, List<String> options, String what) {
        return rejected(Miss.Reason.NOT_VERIFIED, "when run " + how + listed(options) + " " + what);
    }

    static Miss breaks(String existingTest) {
        return rejected(Miss.Reason.NOT_VERIFIED, existingTest + " fails when it runs after it");
    }

    static Miss amongSuspects(String what) {
        return rejected(
                Miss.Reason.NOT_VERIFIED, what + " after the new tests, and the one to blame could not be told apart");
    }

    private static String listed(List<String> options) {
        return options.isEmpty() ? "" : " (" + String.join(" ", options) + ")";
    }

    static Miss guarded(String what) {
        return rejected(Miss.Reason.GUARD_TRIPPED, what);
    }

    static Miss inBuild(String what) {
        return rejected(Miss.Reason.NOT_VERIFIED, "in the project's own build " + what);
    }

    private static Miss rejected(Miss.Reason reason, String why) {
        return new Miss(reason, "A test was found, but " + why.replaceAll("\\s+", " ") + ": write this one by hand.");
    }
}
