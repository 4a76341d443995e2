package dev.offshoot.service.protocol;

import java.util.List;

/**
 * What came of a round. A void one lists nothing, because its values are asked again.
 *
 * @param missed the decoys that were confirmed
 */
public record Judgement(int round, Outcome outcome, int caught, List<Question> missed, List<Correction> disputes) {

    public enum Outcome {
        CLEAN,
        MISSED,
        /** Most of the true values were disputed. */
        VOID,
        /** Every decoy left with its test or was given another wrong value, so the round showed nothing. */
        UNPROVEN
    }
}
