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
                .add("get", CollectionModels::get);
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

    private static @Nullable Term membership(Call call) {
        Object receiver = Objects.requireNonNull(call.receiver());
        if (call.count() != 2
                || !SELF_CONTAINED.matcher(receiver.getClass().getName()).matches()) {
            return null;
        }
        Collection<?> members = receiver instanceof Map ? ((Map<?, ?>) receiver).keySet() : (Collection<?>) receiver;
        Object key = call.object(1);
        boolean text = key instanceof String && StringQueries.isShortText(call, 1);
        if (members.size() > SIZE_LIMIT || !(text || Scalars.isScalar(key))) {
            return null;
        }
        Term found = Term.FALSE;
        for (Object member : members) {
            if (text && member instanceof String && ((String) member).length() <= StringQueries.SIZE_LIMIT) {
                Text other = new Text((String) member, call.run.heap.cells(member));
                found = found.or(member == key ? Term.TRUE : call.text(1).equalTo(other, Fold.NONE));
            } else if (Scalars.areAlike(key, member)) {
                found = found.or(call.number(1).is(call.run.heap.scalar(member, call.inputsOf(0))));
            }
        }
        return found.isConstant() ? null : found;
    }
}
