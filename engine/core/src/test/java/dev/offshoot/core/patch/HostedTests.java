package dev.offshoot.core.patch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import dev.offshoot.core.driver.AssertionHabit;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.seed.Lifter;
import dev.offshoot.core.source.Attribution;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.Variant;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.util.ElementFilter;

/** A test class, given as text, into which drafts are written that repeat its method {@code seed} with given checks. */
final class HostedTests implements AutoCloseable {
    private static final String PATH = "shop/ShopTest.java";
    private static final Path TESTNG = Path.of("target/dependency/testng.jar");
    private static final String SHOP = """
            class Shop {
                enum Size { SMALL, LARGE }
                static java.math.BigDecimal rate() { return new java.math.BigDecimal("0.15"); }
                static java.time.LocalDate opened() { return java.time.LocalDate.of(2001, 2, 28); }
                static java.util.Optional<String> owner() { return java.util.Optional.of("Ann"); }
                static java.util.List<String> items() { return java.util.Arrays.asList("a", "b"); }
                static byte[] bytes(int count) { return new byte[count]; }
                static Long stock() { return 7L; }
                static double weight() { return 1.5; }
                static boolean isOpen(String day) { return !day.isEmpty(); }
                static Size sizeOf(int count) { return count > 9 ? Size.LARGE : Size.SMALL; }
                static String label(String name, long count) { return count + ", " + name; }
                static Class<?> kind() { return String.class; }
                static Object nothing() { return null; }
                static void close() throws java.io.IOException { throw new IllegalStateException(); }
            }
            """;

    private final Javac javac = new Javac(
            Stream.concat(
                            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                    .filter(entry -> entry.matches(".*(junit|hamcrest|assertj|truth|guava|opentest).*"))
                                    .map(Path::of),
                            Stream.of(TESTNG))
                    .toList(),
            List.of());
    private final SourceFile file;
    private final Attribution attribution;
    private final Host host;
    private final Faults faults = new Faults();
    private final TestWriter writer = new TestWriter(faults);

    HostedTests(Framework framework, String testClass, String... neighbours) {
        file = SourceFile.parse(PATH, "package shop;\n\n" + testClass + SHOP, UTF_8)
                .orElseThrow();
        attribution = new Attribution(javac, List.of(file));
        var type = (ClassOrInterfaceDeclaration) file.unit().getType(0);
        host = new Host(
                file,
                type,
                "shop.ShopTest",
                framework,
                attribution.types(),
                null,
                AssertionHabit.isQualifiedIn(List.of(neighbours)));
    }

    static Check returns(Object value) {
        return new Check.Returns(value instanceof Observed observed ? observed : new Observed.Scalar(value));
    }

    static Check throwsIllegalState() {
        return new Check.Throws(new Thrown(List.of("java.lang.IllegalStateException"), null, null, null, 0, true));
    }

    /** Calls of one of the shop's methods, as if the shop were a mock. */
    Check calls(String method, List<Observed> arguments, int count) {
        return ElementFilter.methodsIn(
                        host.types().classNamed("shop.Shop").orElseThrow().getEnclosedElements())
                .stream()
                .filter(found -> found.getSimpleName().contentEquals(method))
                .map(found -> new Check.Calls(found, arguments, count))
                .findFirst()
                .orElseThrow();
    }

    /** Writes a method's statements again, with a check on each of the last ones. */
    NewTest write(String method, Check... checks) {
        var seed =
                new SeedTest(file, host.declaration().getMethodsByName(method).get(0));
        Driver driver = Lifter.lift(attribution, host, seed, 0, new Ids()).get(0);
        Map<Integer, Check> byStatement = new TreeMap<>();
        for (int i = 0; i < checks.length; i++) {
            int index = driver.size() - checks.length + i;
            Statement statement = driver.statements().get(index);
            driver = driver.set(index, Statement.checked(statement.value()).from(statement.origin()));
            byStatement.put(index, checks[i]);
        }
        var draft = new Draft(driver, byStatement, driver.focusCall().stream().toList(), new BitSet(), Set.of());
        NewTest test = writer.write(draft, List.of(), List.of());
        assertThat(faults.notes()).isEmpty();
        return test;
    }

    Optional<NewTest> asRows(String method, Check... checks) {
        return writer.asRows(write(method, checks));
    }

    /** The lines between a test's signature and its closing brace. */
    static String bodyOf(NewTest test) {
        return test.source().replaceAll("(?s)^.*? void [^\n]*\n| *}$", "").replaceAll("(?m)^ {8}", "");
    }

    String patched(NewTest test, Variant variant) {
        Patch patch = Patch.of(
                writer.files(), List.of(test), Map.of(PATH, file.text().getBytes(UTF_8)), Map.of(test.id(), variant));
        return new String(patch.files().get(PATH), UTF_8);
    }

    Javac.Unit compiled(NewTest test, Variant variant) {
        var unit = new Javac.Unit(patched(test, variant));
        assertThat(javac.compile(List.of(unit))).as(unit.getCharContent(true)).isEmpty();
        return unit;
    }

    /** Compiles the patched class and calls the new method, which throws if it fails. */
    void run(NewTest test, Path folder) throws IOException, ReflectiveOperationException {
        Files.createDirectories(folder.resolve("shop"));
        for (var compiled : compiled(test, Variant.AS_FOUND).classes().entrySet()) {
            Files.write(folder.resolve(compiled.getKey() + ".class"), compiled.getValue());
        }
        URL[] path = {folder.toUri().toURL(), TESTNG.toUri().toURL()};
        try (var loader = new URLClassLoader(path, HostedTests.class.getClassLoader())) {
            Class<?> type = loader.loadClass("shop.ShopTest");
            var method = type.getDeclaredMethod(test.name());
            method.setAccessible(true);
            method.invoke(type.getConstructor().newInstance());
        }
    }

    @Override
    public void close() {
        javac.close();
    }
}
