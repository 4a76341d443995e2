package dev.offshoot.core.patch;

import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;

/** What AssertJ and Truth say in the same words: {@code assertThat(actual)}, then a call on that. */
abstract class FluentStyle implements AssertionStyle {
    final Wording wording;

    FluentStyle(Wording wording) {
        this.wording = wording;
    }

    @Override
    public String returns(Claim claim) {
        Claim said = claim.part().is("java.util.Optional") && !knowsOptionals() ? claim.literally() : claim;
        return wording.call(wording.habit().home(), "assertThat", said.part().typed()) + "." + predicate(said);
    }

    abstract String size(Claim claim);

    abstract String content(Claim claim);

    abstract String sameAs();

    abstract String items(Claim claim, Observed.Sequence sequence);

    String equality(Claim claim) {
        return "isEqualTo(" + wording.object(claim) + ")";
    }

    private String predicate(Claim claim) {
        return switch (claim.kind()) {
            case VALUE -> value(claim);
            case PARSED, CLASS -> equality(claim);
            case PRESENT -> wording.expected().truth(claim.isTrue(), "isPresent", "isEmpty", null) + "()";
            case CONTENT -> content(claim);
            case SIZE -> claim.isZero() ? wording.emptiness(claim) + "()" : size(claim);
            case EMPTY -> wording.emptiness(claim) + "()";
            case SAME ->
                wording.sameness(wording.expected().truth(true, "is" + sameAs(), "isNot" + sameAs(), null)) + "("
                        + claim.original() + ")";
            case START -> "startsWith(" + wording.text(claim) + ")";
        };
    }

    private String value(Claim claim) {
        if (claim.isOfNullness()) {
            return wording.expected().nullness(claim, "isNull", "isNotNull", null) + "()";
        }
        if (claim.scalar() instanceof Boolean truth && claim.whole().isBoolean()) {
            return wording.expected().truth(truth, "isTrue", "isFalse", null) + "()";
        }
        return claim.value() instanceof Observed.Sequence sequence
                        && !claim.whole().inferred()
                ? items(claim, sequence)
                : equality(claim);
    }

    private boolean knowsOptionals() {
        TypeSystem types = wording.host().types();
        return types.classNamed(wording.habit().home().className()).map(types::methodsOf).orElse(List.of()).stream()
                .filter(method -> method.getSimpleName().contentEquals("assertThat"))
                .flatMap(method -> method.getParameters().stream())
                .anyMatch(parameter -> TypeSystem.nameOf(parameter.asType()).equals("java.util.Optional"));
    }
}
