package dev.offshoot.core.pipeline;

import java.util.List;

/** Words for the report's notes. */
final class Notes {
    private static final int MOST_NAMED = 5;

    private Notes() {}

    /** Adds one that names the first few, unless there are none. */
    static void listing(List<String> notes, String opening, List<String> names) {
        if (!names.isEmpty()) {
            int more = names.size() - MOST_NAMED;
            notes.add(opening
                    + String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())))
                    + (more > 0 ? " and " + more + " more." : "."));
        }
    }
}
