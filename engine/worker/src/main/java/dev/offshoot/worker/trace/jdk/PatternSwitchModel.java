package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Taint;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Type;

/**
 * The call that finds the case of a switch with patterns: the first label that matches its first argument, from the
 * index in its second on. Guards are ordinary branches, which call it again when they fail.
 */
final class PatternSwitchModel {
    private PatternSwitchModel() {}

    static void addTo(ModelTable table) {
        table.of(Models.PATTERN_SWITCH).add("typeSwitch enumSwitch", PatternSwitchModel::findCase);
    }

    private static boolean findCase(Call call) {
        Object target = call.object(0);
        if (target == null || (target instanceof String && !StringQueries.isShortText(call, 0))) {
            return false;
        }
        List<Object> labels = call.site.constants;
        Term found = Term.of(labels.size());
        for (int index = labels.size() - 1; index >= call.number(1).value; index--) {
            found = matches(call, target, labels.get(index)).choose(Term.of(index), found);
        }
        // A hole never changes its type, but what untraced code made of one may.
        Term reference = call.shadow(0);
        call.dependOn(reference != null && Taint.isPlain(reference) ? reference : null);
        return found.value == call.returnedNumber() && call.give(found);
    }

    private static Term matches(Call call, Object target, Object label) {
        if (label instanceof Type) {
            return isA(target.getClass(), ((Type) label).getClassName()) ? Term.TRUE : Term.FALSE;
        }
        if (target instanceof Enum) {
            Class<?> type = ((Enum<?>) target).getDeclaringClass();
            List<String> names = Arrays.asList(ObjectModels.namesOf((Enum<?>) target));
            int ordinal = names.indexOf(constantName(label, type));
            return ordinal < 0 ? Term.FALSE : call.number(0).is(ordinal);
        }
        if (target instanceof String && label instanceof String) {
            return call.text(0).equalTo(new Text((String) label, null), Fold.NONE);
        }
        return Scalars.isScalar(target) && label instanceof Integer
                ? call.number(0).is((Integer) label)
                : Term.FALSE;
    }

    /** A qualified constant comes as a call of {@code EnumDesc.of(ClassDesc.of(type), name)}. */
    private static String constantName(Object label, Class<?> type) {
        if (label instanceof String) {
            return (String) label;
        }
        return type.getName().equals(argumentOf(argumentOf(label, 1), 1)) ? String.valueOf(argumentOf(label, 2)) : "";
    }

    private static @Nullable Object argumentOf(@Nullable Object constant, int index) {
        return constant instanceof ConstantDynamic
                        && index < ((ConstantDynamic) constant).getBootstrapMethodArgumentCount()
                ? ((ConstantDynamic) constant).getBootstrapMethodArgument(index)
                : null;
    }

    /** By name, so that no class is loaded. */
    private static boolean isA(@Nullable Class<?> type, String name) {
        return type != null
                && (type.getTypeName().equals(name)
                        || isA(type.getSuperclass(), name)
                        || Arrays.stream(type.getInterfaces()).anyMatch(parent -> isA(parent, name)));
    }
}
