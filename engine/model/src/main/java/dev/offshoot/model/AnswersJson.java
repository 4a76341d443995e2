package dev.offshoot.model;

/** The format of the answers file, described by the resource {@code answers.schema.json} in this package. */
public final class AnswersJson {

    private AnswersJson() {}

    /**
     * Reads answers, ignoring fields that it does not know.
     *
     * @throws FormatException if it is no JSON, lacks a field, or has a newer format
     */
    public static Answers read(String json) {
        return Json.read(json, Answers.class, "answers file", Answers.FORMAT_VERSION);
    }

    /** Writes answers as ASCII text. */
    public static String write(Answers answers) {
        return Json.write(answers);
    }
}
