package dev.offshoot.service.review;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import dev.offshoot.service.git.Mirror;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jgit.util.RawParseUtils;

/**
 * What a run found, with the code that its tests reach.
 *
 * @param sources the text of the files that hold covered goals, by path
 */
public record Findings(Report report, Map<String, String> sources) {

    private static final int MAX_SOURCE_CHARS = 16 << 20;

    public static Findings of(Report report, Mirror mirror) throws IOException {
        Map<String, String> sources = new HashMap<>();
        int size = 0;
        for (GoalResult goal : report.goals()) {
            if (goal.covered() && !sources.containsKey(goal.path()) && size < MAX_SOURCE_CHARS) {
                String text = mirror.read(report.head(), goal.path())
                        .map(RawParseUtils::decode)
                        .orElse("");
                sources.put(goal.path(), text);
                size += text.length();
            }
        }
        return new Findings(report, sources);
    }
}
