package dev.offshoot.core.patch;

import com.github.javaparser.ast.ImportDeclaration;
import dev.offshoot.core.driver.AssertionHabit;
import dev.offshoot.core.driver.AssertionHabit.Home;
import dev.offshoot.core.source.TypeSystem;

/** Hamcrest's {@code assertThat(actual, matcher)}. */
record HamcrestStyle(Wording wording) implements AssertionStyle {
    @Override
    public String returns(Claim claim) {
        Claim said = hasMatcher(claim) ? claim : claim.literally();
        return wording.call(wording.habit().home(), "assertThat", said.part().code(), matcher(said));
    }

    private boolean hasMatcher(Claim claim) {
        TypeSystem types = wording.host().types();
        return switch (claim.kind()) {
            case VALUE, PARSED, CONTENT, SAME -> true;
            case START -> wording.habit().matchers().has("startsWith", types);
            case SIZE ->
                types.isA(claim.part().type(), "java.util.Collection")
                        && wording.habit().matchers().has("hasSize", types);
            // A matcher of one class literal does not fit a Class<?>.
            case PRESENT, EMPTY, CLASS -> false;
        };
    }

    private String matcher(Claim claim) {
        if (claim.isOfNullness()) {
            return wording.nullness(homeOf("nullValue"), claim, "nullValue", "notNullValue") + "()";
        }
        AssertionHabit habit = wording.habit();
        return switch (claim.kind()) {
            case START -> call("startsWith", wording.text(claim));
            case SAME -> sameInstance(claim);
            case SIZE -> call("hasSize", wording.value(claim.value()));
            default -> call(habit.callsOf("equalTo") > habit.callsOf("is") ? "equalTo" : "is", wording.object(claim));
        };
    }

    /** Hamcrest has no word for the opposite, so the reviewer's choice is between two wrappers. */
    private String sameInstance(Claim claim) {
        return wording.sameness(wording.truth(homeOf("is"), true, "is", "not")) + "("
                + call("sameInstance", claim.original()) + ")";
    }

    private String call(String matcher, String argument) {
        return wording.call(homeOf(matcher), matcher, argument);
    }

    /** Mockito has matchers of the same names. */
    private Home homeOf(String matcher) {
        Home usual = wording.habit().matchers();
        boolean taken = wording.host().file().unit().getImports().stream()
                .map(ImportDeclaration::getNameAsString)
                .anyMatch(name -> name.endsWith("." + matcher) && !name.startsWith("org.hamcrest."));
        return taken ? new Home(usual.className(), true) : usual;
    }
}
