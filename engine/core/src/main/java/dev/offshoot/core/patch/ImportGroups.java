package dev.offshoot.core.patch;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The blank lines that Checkstyle asks for between imports. A file with one group does not show the project's rule. */
public final class ImportGroups {
    private static final Pattern RULE = Pattern.compile("'([^']+)' should be separated from previous import");

    private ImportGroups() {}

    public static boolean areAskedFor(String complaint) {
        return RULE.matcher(complaint).find();
    }

    /** The source with a blank line above each import that a complaint names. */
    public static String parted(String source, List<String> complaints) {
        String parted = source;
        for (String complaint : complaints) {
            Matcher rule = RULE.matcher(complaint);
            if (rule.find()) {
                parted = parted.replaceFirst(
                        ";(\r?\n)(?=import (?:static )?" + Pattern.quote(rule.group(1)) + ";)", ";$1$1");
            }
        }
        return parted;
    }
}
