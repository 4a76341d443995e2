package dev.offshoot.model.config;

import dev.offshoot.model.FormatException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A setting that is a list of globs. */
public enum Filter implements Setting {
    BRANCHES("Branches in", "Only pushes to these get tests, such as main or release/**. With none, all do."),
    BRANCHES_IGNORE("Branches out", "Pushes to these get no tests."),
    PATHS(
            "Paths in",
            "Only these sources get tests: a folder, a file, or a glob such as *Service.java. With none, all do."),
    PATHS_IGNORE("Paths out", "These sources get no tests.");

    private static final int MOST_GLOBS = 100;
    private static final int LONGEST_GLOB = 250;
    /** Each multiplies the time that a match can take. */
    private static final int MOST_STARS = 4;

    private final String title;
    private final String help;

    Filter(String title, String help) {
        this.title = title;
        this.help = help;
    }

    @Override
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String help() {
        return help;
    }

    /**
     * The globs that someone typed, with forward slashes.
     *
     * @throws FormatException with what to type instead
     */
    public List<String> parse(List<String> typed) {
        if (typed.size() > MOST_GLOBS) {
            throw new FormatException(key() + " is too long: give at most " + MOST_GLOBS + " globs.");
        }
        List<String> globs = typed.stream()
                .map(glob -> glob.replaceAll("\\h", " ").strip().replace('\\', '/'))
                .filter(glob -> !glob.isEmpty())
                .toList();
        for (String glob : globs) {
            adviceOn(glob).ifPresent(advice -> {
                throw new FormatException(key() + " cannot hold " + Quote.of(glob) + ": " + advice + ".");
            });
        }
        return globs;
    }

    private Optional<String> adviceOn(String glob) {
        if (glob.startsWith("!")) {
            return Optional.of("list what is left out under " + key().replace("-ignore", "") + "-ignore, with no !");
        }
        if (glob.matches("(?s).*[\\[\\]{}\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}].*")) {
            return Optional.of("a glob knows only *, ** and ?");
        }
        if (glob.matches(".*[,;].*") || (key().startsWith(BRANCHES.key()) && glob.contains(" "))) {
            return Optional.of("give each glob an item, or a line, of its own");
        }
        if (glob.matches(".*[\"\u2018\u2019\u201c\u201d].*")) {
            return Optional.of("write it with plain quotes in the file, and with none on the page");
        }
        return glob.length() > LONGEST_GLOB || glob.split("\\*+", -1).length > MOST_STARS + 1
                ? Optional.of("use at most " + LONGEST_GLOB + " characters and " + MOST_STARS + " wildcards")
                : Optional.empty();
    }
}
