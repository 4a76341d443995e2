package dev.offshoot.core.oracle;

import static dev.offshoot.core.oracle.Observers.ALL_AT_ONCE;
import static dev.offshoot.core.oracle.Observers.FURTHER;
import static dev.offshoot.core.oracle.Observers.OF_RESULT;
import static dev.offshoot.core.oracle.Observers.RESULT;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The things that a test could look at within a value that cannot be asserted as it is. */
record Insides(Flows flows, Assertable assertable, Accessors accessors, Arguments arguments) {
    private static final double AN_ENTRY = 1;
    private static final int SHORTEST_START = 8;
    private static final int LONGEST_START = 60;

    /** A driver runs in a numbered copy of its host, so only such a class's own name will be the same in the test. */
    private static final Pattern NESTED_IN_A_HOST = Pattern.compile("[^$]*_\\d+\\$\\p{Alpha}\\w*");

    /** Looks one step in. */
    List<Observation> of(Observation outer, Observed value, Set<MethodRef> covering) {
        double appeal = outer.appeal() >= RESULT ? OF_RESULT : outer.appeal() - FURTHER;
        Expr expr = outer.driver().focus().value();
        TypeSystem types = outer.driver().host().types();
        TypeMirror count = types.primitive(TypeKind.INT);
        if (value instanceof Observed.Scalar scalar && scalar.value() instanceof String text) {
            return TypeSystem.nameOf(expr.type()).equals("java.lang.String")
                    ? partsOfText(outer, appeal, text)
                    : List.of();
        }
        if (WebLook.appliesTo(expr)) {
            return Stream.of(WebLook.values())
                    .map(look -> outer.around(appeal, look.at(expr, types)))
                    .toList();
        }
        if (!(value instanceof Observed.Sequence sequence)) {
            List<Observation> looks = new ArrayList<>(accessors.on(outer, appeal, covering));
            looks.addAll(entriesOf(outer, appeal));
            narrowed(outer, value).ifPresent(cast -> looks.addAll(accessors.on(cast, appeal, covering)));

            // Every object has its toString.
            if (outer.control() != null || looks.size() <= 1) {
                looks.addAll(accessors.usesOf(outer, appeal, covering));
            }
            if (!looks.isEmpty() && !TypeSystem.nameOf(expr.type()).equals("java.lang.Object")) {
                return looks;
            }
            lastLook(expr, value, outer.driver().host())
                    .ifPresent(last -> looks.add(outer.around(appeal - FURTHER, last)));
            return looks;
        }
        List<Observation> parts = new ArrayList<>();
        if (expr.type() instanceof ArrayType array) {
            parts.add(outer.around(appeal, suffixed(expr, count, ".length")));
            parts.add(outer.around(appeal, suffixed(expr, array.getComponentType(), "[0]")));
            if (array.getComponentType().getKind().isPrimitive() || Hole.fits(array.getComponentType())) {
                Text text = Text.of(List.of("Arrays.toString(", ")"), Set.of("java.util.Arrays"));
                parts.add(outer.around(appeal + 1, new Snippet(types.type("java.lang.String"), List.of(expr), text)));
            }
        } else if (types.isA(expr.type(), "java.util.Collection")) {
            parts.add(outer.around(appeal, suffixed(expr, count, ".size()")));
            if (sequence.ordered() && types.isA(expr.type(), "java.util.List")) {
                parts.add(outer.around(appeal, suffixed(expr, types.generics().argument(expr.type(), 0), ".get(0)")));
            }
        }
        return parts;
    }

    /** What a map holds under the texts that the test has just used. */
    private List<Observation> entriesOf(Observation outer, double appeal) {
        Expr map = outer.driver().focus().value();
        Host host = outer.driver().host();
        TypeSystem types = host.types();
        if (!types.isA(map.type(), "java.util.Map")) {
            return List.of();
        }
        return types.classNamed("java.util.Map").map(types::methodsOf).orElse(List.of()).stream()
                .filter(method -> method.getSimpleName().contentEquals("get"))
                .map(method -> types.generics().resolve(method, map.type(), null))
                .flatMap(get -> arguments.keysOf(types.type("java.lang.String"), outer.driver()).stream()
                        .map(key -> outer.around(appeal + AN_ENTRY, new Syntax(host).call(get, map, List.of(key)))))
                .toList();
    }

    /** What is handed out as an {@code Object}, as a clone is, cast to the class that it has. */
    private static Optional<Observation> narrowed(Observation outer, Observed value) {
        Expr expr = outer.driver().focus().value();
        Host host = outer.driver().host();
        if (!(value instanceof Observed.Other other)
                || !TypeSystem.nameOf(expr.type()).equals("java.lang.Object")) {
            return Optional.empty();
        }
        boolean isClass = other.className().equals("java.lang.Class");
        return host.types()
                .classNamed(other.className())
                .filter(type -> isClass
                        || (!host.types().isJdk(type)
                                && type.getTypeParameters().isEmpty()))
                .filter(type -> host.types().accessible(type, host.packageName()))
                .map(type -> {
                    Set<String> imports = new TreeSet<>();
                    String cast =
                            "((" + (isClass ? "Class<?>" : new Syntax(host).typeName(type.asType(), imports)) + ") ";
                    return outer.around(
                            outer.appeal(),
                            new Snippet(type.asType(), List.of(expr), Text.of(List.of(cast, ")"), imports)));
                });
    }

    /** For an object that is known only by an interface with no accessor: its text, or its class if a test can name that. */
    private Optional<Expr> lastLook(Expr expr, Observed value, Host host) {
        TypeSystem types = host.types();
        TypeMirror text = types.type("java.lang.String");
        String runtime = value instanceof Observed.Other other ? other.className() : "";
        if (flows.program()
                .method(new MethodRef(runtime.replace('.', '/'), "toString", "()Ljava/lang/String;"))
                .isPresent()) {
            return Optional.of(suffixed(expr, text, ".toString()"));
        }
        Expr itsClass = suffixed(expr, types.type("java.lang.Class"), ".getClass()");
        if (NESTED_IN_A_HOST.matcher(runtime).matches()) {
            return Optional.of(suffixed(itsClass, text, ".getSimpleName()"));
        }
        return types.classNamed(runtime)
                .filter(type -> !runtime.equals("java.lang.Class"))
                .filter(type -> types.accessible(type, host.packageName()))
                .filter(type -> !TypeSystem.classOf(expr.type()).equals(Optional.of(type)))
                .map(type -> suffixed(itsClass, text, ".getName()"));
    }

    /** Of a string that is too long or that varies: its start, up to what varies; its length too if nothing does. */
    private List<Observation> partsOfText(Observation outer, double appeal, String text) {
        Expr expr = outer.driver().focus().value();
        if (expr.children().stream().anyMatch(WebLook::appliesTo)) {
            // The start or the length of a page says nothing of the code behind it.
            return List.of();
        }
        int stable = assertable.stableLength(text);
        Text written = Exprs.textOf(expr);
        String code = written == null ? "" : String.join("", written.gaps());
        List<Observation> parts = new ArrayList<>();
        if (stable >= SHORTEST_START && !code.contains("Arrays.toString(")) {
            int end = stable <= LONGEST_START ? stable : Math.max(SHORTEST_START, text.lastIndexOf(' ', LONGEST_START));
            parts.add(outer.around(appeal, suffixed(expr, expr.type(), ".substring(0, " + end + ")")));
        }
        // The length of a dump changes with its wording, and nobody can work it out.
        if (stable == text.length() && !code.contains("toString(")) {
            TypeMirror count = outer.driver().host().types().primitive(TypeKind.INT);
            parts.add(outer.around(appeal - ALL_AT_ONCE, suffixed(expr, count, ".length()")));
        }
        return parts;
    }

    private static Expr suffixed(Expr expr, TypeMirror type, String suffix) {
        return new Snippet(type, List.of(expr), Text.of(List.of("", suffix), Set.of()));
    }
}
