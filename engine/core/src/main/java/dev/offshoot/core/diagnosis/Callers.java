package dev.offshoot.core.diagnosis;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** The calls that a test could make to get to a method. */
final class Callers {
    private static final double FAINTEST = 0.02;
    private static final double PAST_A_HIDDEN_METHOD = 0.9;
    private static final double PAST_A_CALLABLE_METHOD = 0.3;

    private final Program program;
    private final TypeSystem types;
    private final Weighted<MethodRef> visited = new Weighted<>();
    private final Weighted<ExecutableElement> callable = new Weighted<>();

    Callers(Program program, TypeSystem types) {
        this.program = program;
        this.types = types;
    }

    /** The nearer, the heavier. */
    Weighted<ExecutableElement> callable() {
        return callable;
    }

    /** The names of all methods on the way. A name is enough to follow a call through any supertype. */
    Set<String> names() {
        return visited.items().stream()
                .map(method ->
                        method.name().equals("<init>") ? method.owner().replaceFirst(".*[/$]", "") : method.name())
                .collect(Collectors.toSet());
    }

    void add(MethodRef method, double weight) {
        if (weight < FAINTEST || !visited.raise(method, weight)) {
            return;
        }
        ExecutableElement element = types.method(method)
                .filter(found -> types.accessible(found, types.packageOf(found)))
                .orElse(null);
        boolean open = element != null && element.getModifiers().contains(Modifier.PUBLIC);
        if (element != null) {
            callable.raise(element, open ? weight : weight / 2);
        } else if (!method.name().startsWith("<")) {
            addMakersOfHiddenClass(method.owner(), weight / 2);
        }
        List<MethodRef> callers =
                program.callersOf(method).stream().map(Site::method).distinct().toList();
        double step = open ? PAST_A_CALLABLE_METHOD : PAST_A_HIDDEN_METHOD;
        callers.forEach(caller -> add(caller, weight * step / Math.sqrt(callers.size())));
    }

    /** A method of a private or anonymous class is called through an interface, on what some other method returns. */
    private void addMakersOfHiddenClass(String owner, double weight) {
        if (types.classNamed(owner)
                .filter(type -> types.accessible(type, types.packageOf(type)))
                .isEmpty()) {
            program.classNamed(owner).stream()
                    .flatMap(type -> type.methods.stream())
                    .filter(method -> method.name.equals("<init>"))
                    .forEach(constructor -> add(new MethodRef(owner, constructor.name, constructor.desc), weight));
        }
    }
}
