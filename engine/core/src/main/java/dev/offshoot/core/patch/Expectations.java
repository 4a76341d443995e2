package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Scalars;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.source.Anchors;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Choice;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Import;
import dev.offshoot.model.Literals;
import dev.offshoot.model.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The expected values of one test. Each is written between two marks, so that its place can be read off the finished
 * source, whatever wrapping and indenting came after.
 */
final class Expectations {
    static final char OPEN = '\uE000';
    static final char CLOSE = '\uE001';

    private static final List<String> COMMON_EXCEPTIONS = List.of(
            "java.lang.IllegalArgumentException",
            "java.lang.IllegalStateException",
            "java.lang.UnsupportedOperationException",
            "java.lang.NullPointerException",
            "java.lang.IndexOutOfBoundsException",
            "java.lang.ArithmeticException",
            "java.lang.NumberFormatException",
            "java.lang.RuntimeException",
            "java.util.NoSuchElementException",
            "java.io.IOException",
            "java.io.UncheckedIOException");

    private static final List<String> COMMON_CLASSES =
            List.of("java.lang.Boolean", "java.lang.Integer", "java.lang.Long", "java.lang.Object", "java.lang.String");

    /** True so seldom that to see one would be to spot the decoy. */
    private static final Pattern IMPLAUSIBLE =
            Pattern.compile("(Arithmetic|IndexOutOfBounds|NumberFormat|NoSuchElement|(Unchecked)?IO)Exception");

    private final Driver driver;
    private final Host host;
    private final List<TypeElement> productExceptions;
    private final List<Entry> entries = new ArrayList<>();
    private String subject = "";
    private List<Object> wrongValues = List.of();
    private Map<String, String> causes = Map.of();

    private record Entry(
            ValueType type,
            String subject,
            String value,
            List<Choice> choices,
            List<String> decoys,
            boolean opaque,
            Map<String, String> causes) {}

    /** The choices of exception come from {@code productExceptions} and a fixed list, so that they do not hint at the answer. */
    Expectations(Driver driver, List<TypeElement> productExceptions) {
        this.productExceptions = productExceptions;
        this.driver = driver;
        this.host = driver.host();
    }

    /** Names the expression that the values from here on are of. */
    void about(String expression) {
        subject = expression;
    }

    /** Says what faulty code would give in place of the values of a check. */
    void against(@Nullable Check check) {
        wrongValues = check instanceof Check.Returns returns ? returns.wrongValues() : List.of();
        causes = check instanceof Check.Returns returns ? returns.causes() : Map.of();
    }

    /** A number, character or string. */
    String literal(Object value) {
        ValueType type = Scalars.typeOf(value);
        entries.add(new Entry(
                type,
                subject,
                value.toString(),
                List.of(),
                Decoys.of(value, subject, wrongValues, driver.values()),
                Decoys.isOpaque(value, subject),
                causes));
        return OPEN + Literals.source(type, value.toString()) + CLOSE;
    }

    /** Replaces the decoys of the value that was written last, for a place where not every value of its type may stand. */
    void reviseDecoys(Function<List<String>, Stream<String>> revision) {
        Entry last = entries.remove(entries.size() - 1);
        List<String> decoys = revision.apply(last.decoys()).distinct().toList();
        entries.add(new Entry(
                last.type(),
                last.subject(),
                last.value(),
                last.choices(),
                last.opaque() ? List.of() : decoys,
                last.opaque(),
                last.causes()));
    }

    /** For the value that was written last, where a wrong one would be in a shape that no true one has. */
    void dropDecoys() {
        reviseDecoys(offered -> Stream.of());
    }

    /** @param assertions the class that has the two methods, or null when they need no import */
    String truth(boolean value, String ifTrue, String ifFalse, @Nullable String assertions) {
        return closed(
                ValueType.BOOLEAN,
                String.valueOf(value),
                List.of(method("true", ifTrue, assertions), method("false", ifFalse, assertions)),
                choice -> true);
    }

    /** What can be written out is never said to be merely not null, so there that is no decoy. */
    String nullness(Claim claim, String ifNull, String ifNotNull, @Nullable String assertions) {
        boolean isNull = claim.value() instanceof Observed.Null;
        return closed(
                ValueType.NULLNESS,
                isNull ? "null" : "not null",
                List.of(method("null", ifNull, assertions), method("not null", ifNotNull, assertions)),
                choice -> !isNull || !isWrittenOut(claim.whole().type()));
    }

    /** Whether a value of a type is asserted as a literal, a constant or a parsed text. */
    boolean isWrittenOut(TypeMirror type) {
        return host.types().unboxed(type).getKind().isPrimitive()
                || TypeSystem.nameOf(type).equals("java.lang.String")
                || host.types().isA(type, "java.lang.Enum")
                || ParsedType.of(type).isPresent();
    }

    /**
     * A count of calls, with its neighbours for decoys.
     *
     * @param mockito the start of the import of one of its static methods
     * @param written the counts that would be written with the same arguments, were they true
     */
    String callCount(int count, String mockito, IntPredicate written) {
        List<Choice> choices = IntStream.rangeClosed(0, Math.max(3, count))
                .mapToObj(n -> new Choice(
                        "" + n,
                        n == 0 ? "never()" : "times(" + n + ")",
                        importsOf(Set.of(mockito + (n == 0 ? "never" : "times")))))
                .toList();
        return closed(
                ValueType.CALL_COUNT,
                "" + count,
                choices,
                choice -> Math.abs(Integer.parseInt(choice.value()) - count) == 1
                        && written.test(Integer.parseInt(choice.value())));
    }

    String constant(Observed.Constant constant) {
        TypeElement type = host.types().classNamed(constant.enumClass()).orElseThrow();
        List<Choice> choices = host.types().enumConstantsOf(type).stream()
                .map(field -> {
                    Set<String> imports = new TreeSet<>();
                    String source = new Syntax(host).staticName(field, imports);
                    return new Choice(field.getSimpleName().toString(), source, importsOf(imports));
                })
                .toList();
        return closed(ValueType.ENUM, constant.name(), choices, choice -> true);
    }

    /** The name before {@code .class}. One from outside the common classes stands out among the choices, so it gets no decoy. */
    String classLiteral(String className) {
        TypeElement actual = host.types().classNamed(className).orElseThrow();
        Map<String, TypeElement> candidates = new TreeMap<>();
        Stream.concat(COMMON_CLASSES.stream(), Stream.of(className))
                .flatMap(name -> host.types().classNamed(name).stream())
                .forEach(type -> candidates.put(type.getSimpleName().toString(), type));
        return closed(
                ValueType.ENUM,
                actual.getSimpleName().toString(),
                choicesOf(candidates),
                choice -> COMMON_CLASSES.contains(className));
    }

    /**
     * The nearest class of the exception that the test may name. Its parents are choices but no decoys, since they
     * would be right too.
     *
     * @param caught whether it is named in a {@code catch}, which must not name a checked exception that is never thrown
     */
    String exception(Thrown thrown, boolean caught) {
        TypeSystem types = host.types();
        Function<String, Stream<TypeElement>> nameable =
                name -> types.classNamed(name).filter(type -> types.accessible(type, host.packageName())).stream();
        TypeElement actual =
                thrown.types().stream().flatMap(nameable).findFirst().orElseThrow();
        Stream<String> declared =
                productExceptions.stream().map(type -> type.getQualifiedName().toString());
        Map<String, TypeElement> candidates = new TreeMap<>();
        Stream.concat(COMMON_EXCEPTIONS.stream(), declared)
                .flatMap(nameable)
                .forEach(type -> candidates.put(type.getSimpleName().toString(), type));
        // An exception from outside the list stands out among the choices, so it gets no decoy.
        boolean listed = actual.equals(candidates.put(actual.getSimpleName().toString(), actual));
        return closed(ValueType.EXCEPTION, actual.getSimpleName().toString(), choicesOf(candidates), choice -> {
            TypeElement other = Objects.requireNonNull(candidates.get(choice.value()));
            return listed
                    && !types.isA(actual.asType(), other)
                    && !IMPLAUSIBLE.matcher(choice.value()).matches()
                    && !(caught && types.isChecked(other.asType()));
        });
    }

    List<Import> importsOf(Set<String> names) {
        return names.stream()
                .filter(name -> !host.imports().has(name))
                .map(name -> new Import("import " + name + ";", Anchors.forImport(host.file(), name)))
                .toList();
    }

    /** @param marked the test's source with the marks still in it */
    List<ExpectedValue> locate(String testId, String marked) {
        List<ExpectedValue> values = new ArrayList<>();
        int open = -1;
        for (Entry entry : entries) {
            open = marked.indexOf(OPEN, open + 1);
            int start = open - 2 * values.size();
            values.add(new ExpectedValue(
                    testId + "-v" + (values.size() + 1),
                    entry.type(),
                    start,
                    start + marked.indexOf(CLOSE, open) - open - 1,
                    entry.subject(),
                    entry.value(),
                    entry.choices(),
                    entry.decoys(),
                    entry.opaque(),
                    entry.decoys().stream()
                            .filter(entry.causes()::containsKey)
                            .collect(Collectors.toMap(decoy -> decoy, entry.causes()::get))));
        }
        return values;
    }

    static String unmarked(String marked) {
        return marked.replace(String.valueOf(OPEN), "").replace(String.valueOf(CLOSE), "");
    }

    private List<Choice> choicesOf(Map<String, TypeElement> classes) {
        List<Choice> choices = new ArrayList<>();
        classes.forEach((name, type) -> {
            Set<String> imports = new TreeSet<>();
            String source = new Syntax(host).className(type, imports);
            choices.add(new Choice(name, source, importsOf(imports)));
        });
        return choices;
    }

    private Choice method(String value, String name, @Nullable String assertions) {
        return new Choice(
                value,
                name,
                assertions == null ? List.of() : importsOf(Set.of(Imports.STATIC + assertions + "." + name)));
    }

    private String closed(ValueType type, String value, List<Choice> choices, Predicate<Choice> wrong) {
        List<String> decoys = choices.stream()
                .filter(choice -> !choice.value().equals(value) && wrong.test(choice))
                .map(Choice::value)
                .sorted(Comparator.comparing(choice -> !wrongValues.contains(choice)))
                .toList();
        entries.add(new Entry(type, subject, value, choices, decoys, false, causes));
        return OPEN
                + choices.stream()
                        .filter(choice -> choice.value().equals(value))
                        .findFirst()
                        .orElseThrow()
                        .source()
                + CLOSE;
    }
}
