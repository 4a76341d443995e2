package dev.offshoot.model;

/** The format of {@code report.json}, described by the resource {@code report.schema.json} in this package. */
public final class ReportJson {

    private ReportJson() {}

    /**
     * Reads a report, ignoring fields that it does not know.
     *
     * @throws FormatException if it is no JSON, lacks a field, or has a newer format
     */
    public static Report read(String json) {
        return Json.read(json, Report.class, "report", Report.FORMAT_VERSION);
    }

    /** Writes a report as ASCII text. */
    public static String write(Report report) {
        return Json.write(report);
    }
}
