package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looking a string, a box or an enum constant up in a small set, list or map. */
final class CollectionModels {
    private static final int SIZE_LIMIT = 64;

    /** Going through one of these runs none of the project's code; a wrapper or a subclass might. */
    private static final Pattern SELF_CONTAINED = Pattern.compile("java\\.util\\.((Linked)?Hash(Map|Set)|Tree(Map|Set)"
            + "|(Array|Linked)List|Arrays\\$ArrayList|ImmutableCollections\\$(List|Set|Map)(1|12|N)"
            + "|EnumMap|RegularEnumSet|concurrent\\.ConcurrentHashMap)");

    private CollectionModels() {}

    static void addTo(ModelTable table) {
        table.of(Collection.class)
                .add("contains containsKey", CollectionModels::contains)
                .add("get", CollectionModels::get)
                .add("getOrDefault", CollectionModels::getOrDefault);
    }

    private static boolean contains(Call call) {
        Term found = membership(call);
        return found != null && found.value == call.returnedNumber() && call.give(found);
    }

    private static boolean get(Call call) {
        Term found = call.receiver() instanceof Map ? membership(call) : null;
        if (found == null || !found.solvable || (found.value != 0) != (call.returnedObject() != null)) {
            return false;
        }
        boolean heldInputs = call.inputsOf(0) != null && Scalars.isScalar(call.returnedObject());
        return !heldInputs && call.answer(found.present());
    }

    /** For a map of boxes or enum constants that holds no input itself. */
    private static boolean getOrDefault(Call call) {
        if (!canSearch(call) || call.inputsOf(0) != null || !Scalars.isScalar(call.object(2))) {
            return false;
        }
        Term value = call.number(2);
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) Objects.requireNonNull(call.receiver())).entrySet()) {
            if (!Scalars.areAlike(call.object(2), entry.getValue())) {
                return false;
            }
            value = isKey(call, entry.getKey()).choose(call.run.heap.scalar(entry.getValue(), null), value);
        }
        return value.value == Scalars.valueOf(Objects.requireNonNull(call.returnedObject())) && call.give(value);
    }

    private static @Nullable Term membership(Call call) {
        if (call.count() != 2 || !canSearch(call)) {
            return null;
        }
        Term found = Term.FALSE;
        for (Object member : membersOf(call)) {
            found = found.or(isKey(call, member));
        }
        return found.isConstant() ? null : found;
    }

    private static boolean canSearch(Call call) {
        Object key = call.object(1);
        return SELF_CONTAINED
                        .matcher(Objects.requireNonNull(call.receiver())
                                .getClass()
                                .getName())
                        .matches()
                && membersOf(call).size() <= SIZE_LIMIT
                && (key instanceof String ? StringQueries.isShortText(call, 1) : Scalars.isScalar(key));
    }

    private static Collection<?> membersOf(Call call) {
        Object receiver = Objects.requireNonNull(call.receiver());
        return receiver instanceof Map ? ((Map<?, ?>) receiver).keySet() : (Collection<?>) receiver;
    }

    private static Term isKey(Call call, @Nullable Object member) {
        Object key = call.object(1);
        if (key instanceof String
                && member instanceof String
                && ((String) member).length() <= StringQueries.SIZE_LIMIT) {
            Text other = new Text((String) member, call.run.heap.cells(member));
            return member == key ? Term.TRUE : call.text(1).equalTo(other, Fold.NONE);
        }
        return member != null && Scalars.areAlike(key, member)
                ? call.number(1).is(call.run.heap.scalar(member, call.inputsOf(0)))
                : Term.FALSE;
    }
}
