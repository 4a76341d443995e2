package dev.offshoot.core.supply;

import dev.offshoot.core.diagnosis.Clues;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Makes expressions for one place in one driver, leaning toward what the clues name. Every choice is random. */
public final class Maker {
    static final int DEEPEST = 4;
    private static final Set<String> SAYS_NOTHING =
            Set.of("java.lang.Object", "java.io.Serializable", "java.lang.Comparable", "java.lang.CharSequence");

    private final Supply supply;
    private final Driver driver;
    private final Clues clues;
    private final Random random;
    private final Syntax syntax;
    private final List<Variable> scope = new ArrayList<>();

    Maker(Supply supply, Driver driver, int statement, Clues clues, Random random) {
        this.supply = supply;
        this.driver = driver;
        this.clues = clues;
        this.random = random;
        this.syntax = new Syntax(driver.host());
        scope.addAll(driver.localsBefore(statement));
        scope.addAll(driver.host().fields());
    }

    /** Null when nothing of the type can be made. */
    public @Nullable Expr make(Wish wanted) {
        Wish wish = narrow(wanted);
        TypeMirror scalar = types().unboxed(wish.type());
        if (Hole.fits(scalar) && !(wish.receiver() && scalar.getKind().isPrimitive())) {
            Expr variable = chance(0.1) ? new InScope().make(wish, this) : null;
            // What a field holds cannot be read off the test.
            return variable instanceof Variable named && named.local()
                    ? variable
                    : HoleValues.make(wish.as(scalar), this);
        }
        if (wish.depth() > DEEPEST) {
            return null;
        }
        Weighted<Source> sources = Weighted.of(supply.sources(), Source::weight);
        for (Source source = sources.take(random); source != null; source = sources.take(random)) {
            Expr made = source.make(wish, this);
            if (made != null) {
                return made instanceof Variable ? made : withSteps(made, wish);
            }
        }
        return null;
    }

    /** Like {@link #make}, but now and then null on purpose, and null where nothing else can be had. */
    public Expr argument(Wish wish) {
        boolean wantsNull = !wish.type().getKind().isPrimitive() && chance(clues.testsForNull() ? 0.08 : 0.03);
        Expr made = wantsNull ? null : make(wish);
        return made != null ? made : syntax.nullOf(wish.type());
    }

    /** An object to call a method on. */
    public @Nullable Expr receiverFor(ExecutableElement method, int depth) {
        TypeElement owner = TypeSystem.ownerOf(method);
        Expr made = make(new Wish(types().erasure(owner.asType()), "", depth, true));
        if (made != null || depth > DEEPEST) {
            return made;
        }
        // A class with a private constructor may hand itself out only as an interface.
        ExecutableElement factory = Weighted.any(
                ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                        .filter(found -> !TypeSystem.needsReceiver(found)
                                && seenOn(found.getReturnType(), method).isPresent())
                        .toList(),
                random);
        return factory == null
                ? null
                : call(factory, null, List.of(), new Wish(factory.getReturnType(), "", depth, true));
    }

    /** The method of a supertype that a method overrides. */
    private Optional<ExecutableElement> seenOn(TypeMirror supertype, ExecutableElement method) {
        return TypeSystem.classOf(supertype)
                .filter(parent -> types().isA(TypeSystem.ownerOf(method).asType(), parent))
                .flatMap(parent -> types().methodsOf(parent).stream()
                        .filter(found -> found.toString().equals(method.toString()))
                        .findFirst());
    }

    /**
     * A call with new arguments, or null if the host may not make it.
     *
     * @param receiver made too, if it is needed and not given
     * @param kept arguments to use, in order, wherever they fit
     */
    public @Nullable Call call(ExecutableElement method, @Nullable Expr receiver, List<Expr> kept, Wish wish) {
        Expr on =
                receiver == null && TypeSystem.needsReceiver(method) ? receiverFor(method, wish.depth() + 1) : receiver;
        if (!mayCall(method) || (on == null && TypeSystem.needsReceiver(method))) {
            return null;
        }
        ExecutableElement seen = on == null ? method : seenOn(on.type(), method).orElse(method);
        Member member = types().generics().resolve(seen, on == null ? null : on.type(), wish.type());
        List<Expr> unused = new ArrayList<>(kept);
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < member.parameters().size(); i++) {
            boolean spread = method.isVarArgs() && i == member.parameters().size() - 1;
            TypeMirror declared = member.parameters().get(i);
            TypeMirror type = spread ? ((ArrayType) declared).getComponentType() : declared;
            long fitting = unused.stream()
                    .filter(argument -> types().assignable(argument.type(), type))
                    .count();
            for (long count = !spread ? 1 : fitting > 0 ? fitting : smallSize(); count > 0; count--) {
                Expr old = unused.stream()
                        .filter(argument -> types().assignable(argument.type(), type))
                        .findFirst()
                        .orElse(null);
                unused.remove(old);
                arguments.add(
                        old != null ? old : argument(new Wish(type, member.parameterName(i), wish.depth() + 1, false)));
            }
        }
        return syntax.call(member, on, arguments);
    }

    public @Nullable Call call(ExecutableElement method, @Nullable Expr receiver) {
        return call(method, receiver, List.of(), Wish.argument(types().type("java.lang.Object"), ""));
    }

    public boolean mayCall(ExecutableElement method) {
        var owner = TypeSystem.ownerOf(method);
        if (method.getKind() == ElementKind.CONSTRUCTOR) {
            boolean inner =
                    owner.getNestingKind().isNested() && !owner.getModifiers().contains(Modifier.STATIC);
            return !inner && !owner.getModifiers().contains(Modifier.ABSTRACT) && mayName(method);
        }
        return TypeSystem.needsReceiver(method) ? types().visible(method, host().packageName()) : mayName(method);
    }

    public boolean mayName(Element element) {
        return types().accessible(element, host().packageName());
    }

    /** Whether a method gives back its receiver, or a changed copy of it. */
    public boolean isStep(ExecutableElement method, TypeMirror receiver) {
        var owner = TypeSystem.ownerOf(method);
        return TypeSystem.needsReceiver(method)
                && !types().isJdk(owner)
                && types().isA(receiver, owner)
                && types().isA(
                                types().generics()
                                        .resolve(method, receiver, null)
                                        .result(),
                                owner);
    }

    public List<Variable> scope() {
        return scope;
    }

    public boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    int smallSize() {
        return new int[] {0, 1, 1, 1, 2, 2, 3}[random.nextInt(7)];
    }

    Host host() {
        return driver.host();
    }

    Driver driver() {
        return driver;
    }

    TypeSystem types() {
        return host().types();
    }

    Syntax syntax() {
        return syntax;
    }

    Clues clues() {
        return clues;
    }

    Random random() {
        return random;
    }

    Supply supply() {
        return supply;
    }

    /** A class that the missed condition tests for, or, for a type that says nothing, a string or a number. */
    private Wish narrow(Wish wish) {
        if (wish.type().getKind() != TypeKind.DECLARED) {
            return wish;
        }
        String tested = clues.influence().testedClasses().pick(random);
        TypeMirror narrower = tested == null
                ? null
                : types().classNamed(tested)
                        .map(type -> types().erasure(type.asType()))
                        .orElse(null);
        if (narrower != null && types().assignable(narrower, wish.type()) && chance(0.5)) {
            return wish.as(narrower);
        }
        if (SAYS_NOTHING.contains(TypeSystem.nameOf(wish.type())) && chance(0.85)) {
            TypeMirror number = types().type("java.lang.Integer");
            return wish.as(
                    types().assignable(number, wish.type()) && chance(0.25)
                            ? number
                            : types().type("java.lang.String"));
        }
        return wish;
    }

    /** Adds builder steps that write what the missed condition reads. */
    private Expr withSteps(Expr made, Wish wish) {
        Expr result = made;
        int steps = 0;
        for (ExecutableElement writer : clues.writers().items()) {
            if (steps < 3 && chance(clues.writers().weightOf(writer) * 0.4) && isStep(writer, result.type())) {
                Call step = call(writer, result, List.of(), wish);
                if (step != null && types().assignable(step.type(), wish.type())) {
                    result = step;
                    steps++;
                }
            }
        }
        return result;
    }
}
