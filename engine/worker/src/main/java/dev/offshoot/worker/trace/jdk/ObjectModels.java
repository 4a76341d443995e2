package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.util.Arrays;
import java.util.Objects;

/** {@code Object}, {@code Objects} and {@code Enum}. */
final class ObjectModels {
    private ObjectModels() {}

    static void addTo(ModelTable table) {
        table.of(Objects.class)
                .add("equals", ObjectModels::equality)
                .add("requireNonNull", call -> call.answer(call.shadow(0)))
                .add("toString", call -> call.object(0) instanceof String && call.answer(call.shadow(0)));
        table.of(Object.class)
                .add("clone", ObjectModels::followClone)
                .add("<init>", call -> call.site.owner.equals("java/lang/Object"));
        for (Class<?> type : new Class<?>[] {Object.class, String.class, Enum.class}) {
            table.of(type).add("getClass", call -> true);
        }
        table.of(Enum.class)
                .add("ordinal", call -> call.give(call.number(0)))
                .add("equals", ObjectModels::equality)
                .add("compareTo", call -> call.give(call.number(0).minus(call.number(1))))
                .add("name toString", ObjectModels::name)
                .add("valueOf", ObjectModels::constantNamed);
    }

    static boolean equality(Call call) {
        Object one = call.object(0);
        Object other = call.object(1);
        if (Scalars.areAlike(one, other)) {
            return call.give(call.number(0).is(call.number(1)));
        }
        if (one instanceof String && !(other instanceof String)) {
            return call.answer(call.inputsOf(1));
        }
        if (!(one instanceof String)) {
            return RecordModels.equality(call);
        }
        return StringQueries.isShortText(call, 0)
                && StringQueries.isShortText(call, 1)
                && call.give(call.text(0).equalTo(call.text(1), Fold.NONE));
    }

    /** The copy of an object has the terms of its fields. */
    static boolean followClone(Call call) {
        Object original = call.receiver();
        Object copy = call.returnedObject();
        if (original != null && copy != null && call.site.name.equals("clone")) {
            call.run.heap.copyFields(original, copy);
        }
        return false;
    }

    private static boolean name(Call call) {
        Enum<?> constant = (Enum<?>) Objects.requireNonNull(call.receiver());
        return constant.name().equals(call.returnedObject())
                && call.answer(Cells.ofChoice(call.number(0), namesOf(constant)).asTerm());
    }

    private static boolean constantNamed(Call call) {
        if (!StringQueries.isShortText(call, 1)) {
            return false;
        }
        String[] names = namesOf((Enum<?>) Objects.requireNonNull(call.returnedObject()));
        Term ordinal = Term.of(-1);
        for (int index = 0; index < names.length; index++) {
            ordinal = call.text(1)
                    .equalTo(new Text(names[index], null), Fold.NONE)
                    .choose(Term.of(index), ordinal);
        }
        call.assume(ordinal.atLeast(0));
        return call.give(ordinal);
    }

    static String[] namesOf(Enum<?> constant) {
        Enum<?>[] constants = constant.getDeclaringClass().getEnumConstants();
        return Arrays.stream(constants).map(Enum::name).toArray(String[]::new);
    }
}
