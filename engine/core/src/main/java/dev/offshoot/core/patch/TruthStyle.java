package dev.offshoot.core.patch;

import dev.offshoot.core.execution.Observed;

/** Google Truth's assertions. */
final class TruthStyle extends FluentStyle {
    TruthStyle(Wording wording) {
        super(wording);
    }

    @Override
    String size(Claim claim) {
        return (claim.part().is("java.lang.String|.*\\[]") ? "hasLength(" : "hasSize(") + wording.size(claim) + ")";
    }

    @Override
    String sameAs() {
        return "SameInstanceAs";
    }

    @Override
    String content(Claim claim) {
        return "hasValue(" + wording.value(claim.value()) + ")";
    }

    @Override
    String items(Claim claim, Observed.Sequence sequence) {
        return sequence.array()
                ? equality(claim)
                : "containsExactly(" + wording.items(sequence) + ")" + (sequence.size() > 1 ? ".inOrder()" : "");
    }
}
