package dev.offshoot.ui;

/** A repository's settings; {@code gateWarning} is empty when merges wait for the review. */
public record SettingsPage(RepoLink repo, Form form, boolean saved, boolean paused, String gateWarning)
        implements Page {

    public record Form(Setting seconds, Setting maxTests, boolean sign, boolean signOff) {}

    /** A whole number as it was typed, and its limits. */
    public record Setting(String value, int min, int max) {

        public boolean isValid() {
            return value.matches("[0-9]{1,9}") && Integer.parseInt(value) >= min && Integer.parseInt(value) <= max;
        }
    }
}
