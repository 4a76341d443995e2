package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Text;
import dev.offshoot.core.execution.Observed;

/** AssertJ's assertions. */
final class AssertJStyle extends FluentStyle {
    private static final String BY_COMPARING = "isEqualByComparingTo";

    AssertJStyle(Wording wording) {
        super(wording);
    }

    @Override
    String size(Claim claim) {
        return "hasSize(" + wording.size(claim) + ")";
    }

    @Override
    String sameAs() {
        return "SameAs";
    }

    @Override
    String content(Claim claim) {
        return "contains(" + wording.value(claim.value()) + ")";
    }

    @Override
    String items(Claim claim, Observed.Sequence sequence) {
        // Variable arguments would need a cast each.
        return claim.part().is("(byte|short)\\[]")
                ? equality(claim)
                : "containsExactly(" + wording.items(sequence) + ")";
    }

    @Override
    String equality(Claim claim) {
        if (claim.part().is("java.math.BigDecimal") && wording.habit().callsOf(BY_COMPARING) > 0) {
            return BY_COMPARING + "(" + wording.text(claim) + ")";
        }
        // On a primitive, AssertJ compares with ==, which no NaN passes.
        boolean isNaN = claim.scalar() instanceof Number number && Double.isNaN(number.doubleValue());
        if (isNaN && claim.part().is("double|float|java.lang.(Double|Float)")) {
            wording.expected().about(Text.oneLine(claim.whole().code()) + " is NaN");
            String name = wording.expected().truth(true, "isNaN", "isNotNaN", null);
            // Any other number is written out.
            wording.expected().dropDecoys();
            return name + "()";
        }
        return super.equality(claim);
    }
}
