package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Mocks;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.template.Trial;
import dev.offshoot.worker.MockCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a test could verify of its mocks: the calls that the covered code makes on them, or leaves out. */
record MockObservers(Program program, Assertable assertable) {
    private static final String LOG = MockCalls.class.getName() + ".on(";
    private static final int MOST_MOCKS = 6;
    private static final int MOST_CALLS = 3;
    private static final double CALLED = 9;
    private static final double NOT_CALLED = 5;

    static boolean isLog(Expr expr) {
        return expr instanceof Snippet snippet && snippet.text().gaps().get(0).equals(LOG);
    }

    /** One for each mock that has a name. */
    List<Observation> of(Driver driver) {
        Host host = driver.host();
        Stream<Variable> locals = driver.statements().stream()
                .filter(statement -> Mocks.isMock(statement.value(), host))
                .flatMap(statement -> Stream.ofNullable(statement.declared()));
        Driver bare = driver.focus().role() == Statement.Role.RESOURCE
                ? driver
                : driver.set(driver.size() - 1, driver.focus().bare());
        return Stream.concat(locals, host.fields().stream().filter(field -> Mocks.isMock(field, host)))
                .limit(MOST_MOCKS)
                .map(mock -> new Snippet(
                        host.types().type("java.lang.Object"), List.of(mock), Text.of(List.of(LOG, ")"), Set.of())))
                .map(log -> new Observation(bare.append(Statement.checked(log)), CALLED, null))
                .toList();
    }

    /** Only void methods: what a query answers shows in the result. */
    List<Option> optionsIn(Trial trial, Observed log, Set<MethodRef> covering) {
        Host host = trial.driver().host();
        Expr mock = trial.driver().focus().value().children().get(0);
        List<Option> options = new ArrayList<>();
        for (ExecutableElement method :
                TypeSystem.classOf(mock.type()).map(host.types()::methodsOf).orElse(List.of())) {
            if (method.getReturnType().getKind() != TypeKind.VOID
                    || method.isVarArgs()
                    || !host.types().visible(method, host.packageName())) {
                continue;
            }
            Check.Calls calls = Check.Calls.of(method, log);
            boolean stable = calls.arguments().stream()
                    .allMatch(argument -> argument instanceof Observed.Other || assertable.test(argument, mock, host));
            if (stable
                    && calls.count() <= MOST_CALLS
                    && (calls.count() > 0 || mayCall(covering, host.types().referenceTo(method)))) {
                options.add(new Option(trial, calls, calls.count() > 0 ? CALLED : NOT_CALLED));
            }
        }
        return options;
    }

    /** Whether a covered method calls it, itself or through a helper or a lambda. */
    private boolean mayCall(Set<MethodRef> covering, MethodRef method) {
        return covering.stream()
                .filter(caller -> program.method(caller).isPresent())
                .flatMap(caller -> Stream.concat(Stream.of(caller), program.calleesOf(caller).stream()))
                .filter(caller -> program.method(caller).isPresent())
                .flatMap(caller -> program.instructions(caller).stream())
                .anyMatch(instruction -> instruction instanceof MethodInsnNode call
                        && call.name.equals(method.name())
                        && call.desc.equals(method.descriptor()));
    }
}
