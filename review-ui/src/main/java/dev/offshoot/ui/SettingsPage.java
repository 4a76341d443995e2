package dev.offshoot.ui;

public record SettingsPage(RepoLink repo, Setting seconds, Setting maxTests, boolean saved) implements Page {

    /** A whole number as it was typed, and its limits. */
    public record Setting(String value, int min, int max) {

        public boolean isValid() {
            return value.matches("[0-9]{1,9}") && Integer.parseInt(value) >= min && Integer.parseInt(value) <= max;
        }
    }
}
