package dev.offshoot.service.forge;

import java.util.List;

/**
 * What the bot says of one commit. A forge cuts what it has no room for.
 *
 * @param title one line of plain text
 * @param summary Markdown
 * @param url the service's page for it
 */
public record Check(Kind kind, Status status, String title, String summary, String url, List<Annotation> annotations) {
    public enum Kind {
        GATE("Offshoot / review"),
        ADVISORY("Offshoot / coverage");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        /** The name by which a branch requires it. */
        public String label() {
            return label;
        }
    }

    public enum Status {
        RUNNING,
        /** Ended, and holds a merge back until a person acts. */
        WAITING,
        PASSED,
        /** Ended, with something to read, and holds nothing back. */
        NEUTRAL
    }

    public record Annotation(String path, int line, String message) {}
}
