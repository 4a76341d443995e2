package dev.offshoot.model;

import java.util.List;

/** The format of the file that {@code --silenced} names. */
public final class SilencesJson {
    private static final int FORMAT_VERSION = 1;

    record Content(int formatVersion, List<Silence> goals) {}

    private SilencesJson() {}

    /**
     * Reads silenced goals, ignoring fields that it does not know.
     *
     * @throws FormatException if it is no JSON, lacks a field, or has a newer format
     */
    public static List<Silence> read(String json) {
        return Json.read(json, Content.class, "file of silenced goals", FORMAT_VERSION)
                .goals();
    }

    /** Writes them as ASCII text. */
    public static String write(List<Silence> goals) {
        return Json.write(new Content(FORMAT_VERSION, goals));
    }
}
