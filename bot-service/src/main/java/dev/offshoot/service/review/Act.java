package dev.offshoot.service.review;

/**
 * One answer that a reviewer submitted.
 *
 * @param field its name in the form, by which the answers of others to the same question are found
 * @param testId holds only within the report of that time
 * @param subject the expression whose value it is about; a test that is dropped has an act for each
 * @param shown the value on the page
 * @param given the reviewer's value, or their reason for a drop
 */
public record Act(
        String field,
        String testId,
        String test,
        String subject,
        Kind kind,
        String shown,
        String given,
        boolean decoy) {
    public enum Kind {
        CONFIRMED,
        CORRECTED,
        DROPPED,
        /** Dropped, with its goals. */
        SILENCED,
        /** In a dispute: the code's value stays. */
        ACCEPTED,
        CALLED_A_BUG
    }

    Act as(Kind other) {
        return new Act(field, testId, test, subject, other, shown, given, decoy);
    }
}
