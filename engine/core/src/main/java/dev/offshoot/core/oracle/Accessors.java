package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.diagnosis.Influence;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Which accessors of an object are worth a look, and how much each has to do with the covered code. */
final class Accessors {
    private static final double RELEVANT = 6;
    /** The relevance of an accessor that reads a written field itself, or through one helper. */
    private static final double DIRECTLY = 0.75;

    private static final double AS_THE_SEED_DOES = 2;
    private static final double WITH_AN_INPUT = 3;
    /** A class is better compared with a literal, where a test can write one. */
    private static final double BY_NAME_ALONE = 1;

    private static final int MOST_ACCESSORS = 12;
    private static final int MOST_USES = 5;
    private static final Pattern NEVER =
            Pattern.compile("clone|hashCode|getClass|getStackTrace|fillInStackTrace|.*[sS]tream");
    private static final Pattern OF_THE_JDK = Pattern.compile(
            "toString|size|isPresent|get|getAsInt|getMessage|hasNext|next|read|toByteArray|getName|getSimpleName|getTime|getID|remaining");

    private static final double THROUGH_A_HELPER = 0.95;

    private final Flows flows;
    private final Arguments arguments;
    private final Map<MethodRef, Weighted<MethodRef>> writers = new HashMap<>();

    Accessors(Flows flows, Arguments arguments) {
        this.flows = flows;
        this.arguments = arguments;
    }

    List<Observation> on(Observation outer, double appeal, Set<MethodRef> covering) {
        Expr object = outer.driver().focus().value();
        Host host = outer.driver().host();
        TypeSystem types = host.types();
        String seed = assertionsOf(outer.driver().seed());
        Map<ExecutableElement, Double> appeals = new LinkedHashMap<>();
        TypeSystem.classOf(object.type()).map(types::methodsOf).orElse(List.of()).stream()
                .filter(method -> isAccessor(method, object.type(), host))
                .forEach(method -> appeals.put(
                        method,
                        appeal
                                + appealOf(method, types, covering)
                                + (seed.contains("." + method.getSimpleName() + "()") ? AS_THE_SEED_DOES : 0)));
        return appeals.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_ACCESSORS)
                .flatMap(entry -> {
                    Member member = types.generics().resolve(entry.getKey(), object.type(), null);
                    return (member.parameters().isEmpty()
                                    ? List.of(List.<Expr>of())
                                    : arguments.keysOf(member.parameters().get(0), outer.driver()).stream()
                                            .map(List::of)
                                            .toList())
                            .stream()
                                    .map(keys -> outer.around(
                                            entry.getValue() - keys.size(),
                                            new Syntax(host).call(member, object, keys)));
                })
                .toList();
    }

    /** Some objects show what they are only when they are given something to work on. */
    List<Observation> usesOf(Observation outer, double appeal, Set<MethodRef> covering) {
        Expr object = outer.driver().focus().value();
        Host host = outer.driver().host();
        TypeSystem types = host.types();
        return TypeSystem.classOf(object.type()).map(types::methodsOf).orElse(List.of()).stream()
                .filter(method -> !types.isJdk(method) && !types.isDeprecated(method))
                .filter(method -> !method.getParameters().isEmpty() && !takesAKey(method, types))
                .filter(method -> Arguments.canFill(method) && answers(method, object.type(), host))
                .sorted(Comparator.comparingDouble(
                        (ExecutableElement method) -> method.getParameters().size()
                                - appealOf(method, types, covering)
                                - (Hole.fits(method.getReturnType()) ? 1 : 0)))
                .limit(MOST_USES)
                .map(method -> types.generics().resolve(method, object.type(), null))
                .flatMap(member -> arguments.inputsFor(member, outer.driver()).stream()
                        .map(inputs -> outer.around(
                                appeal - WITH_AN_INPUT - inputs.size(), new Syntax(host).call(member, object, inputs))))
                .toList();
    }

    /** Whether an observation ends in an accessor of something that the covered methods write. */
    boolean readsWhatIsWritten(Observation observation, Set<MethodRef> covering) {
        TypeSystem types = observation.driver().host().types();
        // What comes before the last accessor, such as a builder's build(), reads everything.
        return observation
                .driver()
                .focus()
                .value()
                .walk()
                .flatMap(part ->
                        part instanceof Call call && !types.isJdk(call.member().element())
                                ? Stream.of(call)
                                : Stream.of())
                .limit(1)
                .anyMatch(call -> relevanceOf(call.member().element(), types, covering) >= DIRECTLY);
    }

    private double relevanceOf(ExecutableElement accessor, TypeSystem types, Set<MethodRef> covering) {
        Weighted<MethodRef> writing = writers.computeIfAbsent(
                types.referenceTo(accessor),
                key -> Influence.onResultOf(key, flows).writers());
        return covering.stream()
                .mapToDouble(method -> Math.max(
                        writing.weightOf(method),
                        THROUGH_A_HELPER
                                * helpersOf(method)
                                        .mapToDouble(writing::weightOf)
                                        .max()
                                        .orElse(0)))
                .max()
                .orElse(0);
    }

    /** The methods of its own class that a method calls, itself or through one other. */
    private Stream<MethodRef> helpersOf(MethodRef method) {
        Function<MethodRef, Stream<MethodRef>> callees =
                caller -> flows.program().method(caller).isEmpty()
                        ? Stream.of()
                        : flows.program().calleesOf(caller).stream()
                                .filter(callee -> callee.owner().equals(method.owner()));
        return callees.apply(method).flatMap(callee -> Stream.concat(Stream.of(callee), callees.apply(callee)));
    }

    /** An accessor appeals by how directly it reads what the covered methods write. */
    private double appealOf(ExecutableElement accessor, TypeSystem types, Set<MethodRef> covering) {
        String name = accessor.getSimpleName().toString();
        return RELEVANT * relevanceOf(accessor, types, covering)
                + (name.matches("build|get") ? RELEVANT / 2 : 0)
                - (name.equals("toString") && !types.isJdk(accessor) ? Observers.ALL_AT_ONCE : 0)
                + (name.equals("getSimpleName") ? -BY_NAME_ALONE : 0)
                + (name.equals("getName") && types.isJdk(accessor) ? 1 : 0)
                - (types.isDeprecated(accessor) ? 2 : 0)
                - (accessor.getModifiers().contains(Modifier.PUBLIC) ? 0 : 3);
    }

    private static boolean takesAKey(ExecutableElement method, TypeSystem types) {
        return method.getParameters().size() == 1
                && !types.isJdk(method)
                && method.getSimpleName().toString().matches("(get|is|has|contains).*")
                && TypeSystem.nameOf(method.getParameters().get(0).asType()).matches("int|java.lang.String");
    }

    /** The seed's text from its first assertion on. */
    private static String assertionsOf(@Nullable SeedTest seed) {
        String text = seed == null ? "" : seed.file().linesOf(seed.method());
        return text.contains("assert") ? text.substring(text.indexOf("assert")) : "";
    }

    private static boolean isAccessor(ExecutableElement method, TypeMirror on, Host host) {
        return (method.getParameters().isEmpty() || takesAKey(method, host.types())) && answers(method, on, host);
    }

    /** Whether a test may call it, and gets something other than the object back. */
    private static boolean answers(ExecutableElement method, TypeMirror on, Host host) {
        TypeSystem types = host.types();
        String name = method.getSimpleName().toString();
        if (!TypeSystem.needsReceiver(method)
                || method.getReturnType().getKind() == TypeKind.VOID
                || !types.visible(method, host.packageName())
                || NEVER.matcher(name).matches()) {
            return false;
        }
        return types.isJdk(method)
                ? OF_THE_JDK.matcher(name).matches()
                : !types.assignable(types.generics().resolve(method, on, null).result(), on);
    }
}
