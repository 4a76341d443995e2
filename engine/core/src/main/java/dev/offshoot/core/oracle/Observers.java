package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.diagnosis.Influence;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The things that a test could look at after its call: the result, and objects' state through their accessors. */
final class Observers {
    private static final double RESULT = 12;
    private static final double OF_RESULT = 4;
    private static final double OF_STATE = 1;
    private static final double RELEVANT = 6;
    private static final double AS_THE_SEED_DOES = 2;
    /** What {@code toString} shows changes with every field, and with its wording. */
    private static final double ALL_AT_ONCE = 8;

    private static final double FURTHER = 1.5;
    private static final int MOST_ACCESSORS = 12;
    private static final int MOST_OBJECTS = 4;
    private static final int SHORTEST_START = 8;
    private static final int LONGEST_START = 60;

    private static final Pattern NEVER =
            Pattern.compile("clone|hashCode|getClass|getStackTrace|fillInStackTrace|.*[sS]tream");
    private static final Pattern OF_THE_JDK = Pattern.compile(
            "toString|size|isPresent|get|getAsInt|getMessage|hasNext|next|read|toByteArray|getName|getSimpleName|getTime|getID|remaining");

    private final Flows flows;
    private final Ids ids;
    private final Assertable assertable;
    private final Map<MethodRef, Weighted<MethodRef>> writers = new HashMap<>();

    Observers(Flows flows, Ids ids, Assertable assertable) {
        this.assertable = assertable;
        this.flows = flows;
        this.ids = ids;
    }

    /** The result of the focus, if it has one. */
    static Optional<Observation> ofResult(Driver driver) {
        Statement focus = driver.focus();
        if (!focus.hasResult()) {
            return Optional.empty();
        }
        return Optional.of(new Observation(
                focus.role() == Statement.Role.RESOURCE
                        ? driver.append(Statement.checked(Objects.requireNonNull(focus.target())))
                        : driver.set(
                                driver.size() - 1,
                                Statement.checked(focus.value()).from(focus.origin())),
                RESULT,
                null));
    }

    /** The objects that the focus may have changed, as they are after it. */
    List<Observation> ofState(Driver driver, Set<MethodRef> covering) {
        int last = driver.size() - 1;
        Set<String> seen = new HashSet<>();
        Driver bare = driver.focus().role() == Statement.Role.DECLARE
                ? driver.set(last, driver.focus().bare())
                : driver;
        List<Observation> observations = new ArrayList<>();
        bare.places().stream()
                .filter(place ->
                        !(place.statement() == last && place.path().isEmpty()) && isMutable(place.expr(), driver))
                .filter(place -> !(place.expr() instanceof Variable variable) || seen.add(variable.name()))
                .filter(place -> !place.path().isEmpty())
                .sorted(Comparator.comparingInt(place -> last - place.statement()))
                .limit(MOST_OBJECTS)
                .forEach(place -> Hoisted.of(bare, place, ids).ifPresent(hoisted -> {
                    Driver looking = hoisted.driver().append(Statement.checked(hoisted.variable()));
                    var whole = new Observation(looking, OF_STATE, looking.without(looking.size() - 2));
                    observations.add(whole);
                    observations.addAll(accessorsOf(whole, OF_STATE, covering));
                }));
        return observations;
    }

    /** Looks one step into a value that cannot be asserted as it is. */
    List<Observation> inside(Observation outer, Observed value, Set<MethodRef> covering) {
        double appeal = outer.appeal() >= RESULT ? OF_RESULT : outer.appeal() - FURTHER;
        Expr expr = outer.driver().focus().value();
        TypeSystem types = outer.driver().host().types();
        TypeMirror count = types.primitive(TypeKind.INT);
        if (value instanceof Observed.Scalar scalar && scalar.value() instanceof String text) {
            return TypeSystem.nameOf(expr.type()).equals("java.lang.String")
                    ? partsOfText(outer, appeal, text)
                    : List.of();
        }
        if (!(value instanceof Observed.Sequence sequence)) {
            List<Observation> accessors = accessorsOf(outer, appeal, covering);
            if (!accessors.isEmpty() && !TypeSystem.nameOf(expr.type()).equals("java.lang.Object")) {
                return accessors;
            }
            return Stream.concat(
                            accessors.stream(),
                            lastLook(expr, value)
                                    .map(suffix -> around(
                                            outer,
                                            appeal - FURTHER,
                                            suffixed(expr, types.type("java.lang.String"), suffix)))
                                    .stream())
                    .toList();
        }
        List<Observation> parts = new ArrayList<>();
        if (expr.type() instanceof ArrayType array) {
            parts.add(around(outer, appeal, suffixed(expr, count, ".length")));
            parts.add(around(outer, appeal, suffixed(expr, array.getComponentType(), "[0]")));
            if (array.getComponentType().getKind().isPrimitive() || Hole.fits(array.getComponentType())) {
                Text text = Text.of(List.of("Arrays.toString(", ")"), Set.of("java.util.Arrays"));
                parts.add(around(outer, appeal + 1, new Snippet(types.type("java.lang.String"), List.of(expr), text)));
            }
        } else if (types.isA(expr.type(), "java.util.Collection")) {
            parts.add(around(outer, appeal, suffixed(expr, count, ".size()")));
            if (sequence.ordered() && types.isA(expr.type(), "java.util.List")) {
                parts.add(around(outer, appeal, suffixed(expr, types.generics().argument(expr.type(), 0), ".get(0)")));
            }
        }
        return parts;
    }

    /** For an object that is known only by an interface with no accessor. */
    private Optional<String> lastLook(Expr expr, Observed value) {
        String runtime = value instanceof Observed.Other other ? other.className() : "";
        if (flows.program()
                .method(new MethodRef(runtime.replace('.', '/'), "toString", "()Ljava/lang/String;"))
                .isPresent()) {
            return Optional.of(".toString()");
        }
        boolean tellsMore = !runtime.replace('$', '.').equals(TypeSystem.nameOf(expr.type()))
                && runtime.matches("[\\w.]+(\\$\\p{Lu}\\w*)*");
        return tellsMore ? Optional.of(".getClass().getSimpleName()") : Optional.empty();
    }

    /** Of a string that is too long or that varies: its start, up to what varies; its length only if nothing does. */
    private List<Observation> partsOfText(Observation outer, double appeal, String text) {
        Expr expr = outer.driver().focus().value();
        int stable = assertable.stableLength(text);
        if (stable == text.length()) {
            return List.of(around(
                    outer, appeal, suffixed(expr, outer.driver().host().types().primitive(TypeKind.INT), ".length()")));
        }
        return stable < SHORTEST_START
                ? List.of()
                : List.of(around(
                        outer,
                        appeal,
                        suffixed(expr, expr.type(), ".substring(0, " + Math.min(stable, LONGEST_START) + ")")));
    }

    private List<Observation> accessorsOf(Observation outer, double appeal, Set<MethodRef> covering) {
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
                .map(entry -> {
                    Member member = types.generics().resolve(entry.getKey(), object.type(), null);
                    return around(outer, entry.getValue(), new Syntax(host).call(member, object, List.of()));
                })
                .toList();
    }

    /** Whether an observation goes through an accessor of something that the covered methods write. */
    boolean readsWhatIsWritten(Observation observation, Set<MethodRef> covering) {
        TypeSystem types = observation.driver().host().types();
        return observation
                .driver()
                .focus()
                .value()
                .walk()
                .anyMatch(part ->
                        part instanceof Call call && relevanceOf(call.member().element(), types, covering) > 0);
    }

    private double relevanceOf(ExecutableElement accessor, TypeSystem types, Set<MethodRef> covering) {
        Weighted<MethodRef> writing = writers.computeIfAbsent(
                types.referenceTo(accessor),
                key -> Influence.onResultOf(key, flows).writers());
        return covering.stream().mapToDouble(writing::weightOf).max().orElse(0);
    }

    /** An accessor appeals by how directly it reads what the covered methods write. */
    private double appealOf(ExecutableElement accessor, TypeSystem types, Set<MethodRef> covering) {
        String name = accessor.getSimpleName().toString();
        return RELEVANT * relevanceOf(accessor, types, covering)
                + (name.matches("build|get") ? RELEVANT / 2 : 0)
                - (name.equals("toString") && !types.isJdk(accessor) ? ALL_AT_ONCE : 0)
                + (name.equals("getSimpleName") ? 1 : 0)
                - (types.isDeprecated(accessor) ? 2 : 0)
                - (accessor.getModifiers().contains(Modifier.PUBLIC) ? 0 : 1);
    }

    /** The seed's text from its first assertion on. */
    private static String assertionsOf(@Nullable SeedTest seed) {
        String text = seed == null ? "" : seed.file().linesOf(seed.method());
        return text.contains("assert") ? text.substring(text.indexOf("assert")) : "";
    }

    private static boolean isAccessor(ExecutableElement method, TypeMirror on, Host host) {
        TypeSystem types = host.types();
        String name = method.getSimpleName().toString();
        if (!TypeSystem.needsReceiver(method)
                || !method.getParameters().isEmpty()
                || method.getReturnType().getKind() == TypeKind.VOID
                || !types.visible(method, host.packageName())
                || NEVER.matcher(name).matches()) {
            return false;
        }
        return types.isJdk(method)
                ? OF_THE_JDK.matcher(name).matches()
                : !types.assignable(types.generics().resolve(method, on, null).result(), on);
    }

    private static boolean isMutable(Expr expr, Driver driver) {
        return !Hole.fits(driver.host().types().unboxed(expr.type())) && !Snippet.isNull(expr);
    }

    private static Expr suffixed(Expr expr, TypeMirror type, String suffix) {
        return new Snippet(type, List.of(expr), Text.of(List.of("", suffix), Set.of()));
    }

    private static Observation around(Observation outer, double appeal, Expr wider) {
        UnaryOperator<Driver> widen =
                driver -> driver.set(driver.size() - 1, driver.focus().with(wider));
        Driver control = outer.control();
        return new Observation(widen.apply(outer.driver()), appeal, control == null ? null : widen.apply(control));
    }
}
