package dev.offshoot.core.driver;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.TryStmt;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Framework;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a test class asserts, as its own calls show.
 *
 * @param home where its library's assertions are
 * @param raisingHome where the method is that {@code raising} calls
 * @param expectsInAnnotation whether it prefers to name an expected exception in {@code @Test}
 * @param expectsMessages whether most of those annotations name its message too
 * @param calls how often it calls a method of each name
 */
public record AssertionHabit(
        Library library,
        Home home,
        Raising raising,
        Home raisingHome,
        boolean expectsInAnnotation,
        boolean expectsMessages,
        Home matchers,
        Map<String, Long> calls) {
    public static final String MESSAGE_ATTRIBUTE = "expectedExceptionsMessageRegExp";

    private static final String JUNIT4 = "org.junit.Assert";
    private static final String JUPITER = "org.junit.jupiter.api.Assertions";
    private static final String TESTNG = "org.testng.Assert";
    private static final String MATCHERS = "org.hamcrest.Matchers";

    public enum Library {
        /** JUnit 3 and 4, and TestNG's copy of them. */
        JUNIT("org\\.junit\\.Assert|junit\\.framework\\.\\w+|org\\.testng\\.AssertJUnit"),
        JUPITER("org\\.junit\\.jupiter\\.api\\.Assertions"),
        TESTNG("org\\.testng\\.Assert"),
        ASSERTJ("org\\.assertj\\.core\\.api\\.\\w*Assertions\\w*"),
        HAMCREST("org\\.hamcrest\\.MatcherAssert"),
        TRUTH("com\\.google\\.common\\.truth\\.Truth");

        private final String classes;

        Library(String classes) {
            this.classes = classes;
        }
    }

    /** A way to expect an exception. */
    public enum Raising {
        ASSERT_THROWS("assertThrows"),
        EXPECT_THROWS("expectThrows"),
        THROWN_BY("assertThatThrownBy"),
        EXCEPTION_OF_TYPE("assertThatExceptionOfType"),
        TRY_AND_FAIL("fail");

        private final String method;

        Raising(String method) {
            this.method = method;
        }

        public String method() {
            return method;
        }
    }

    /**
     * A class of static methods.
     *
     * @param qualified whether its name is written before each call, in place of a static import
     */
    public record Home(String className, boolean qualified) {
        public boolean has(String method, TypeSystem types) {
            return types.classNamed(className).map(types::methodsOf).orElse(List.of()).stream()
                    .anyMatch(found -> found.getSimpleName().contentEquals(method));
        }
    }

    private record Use(MethodCallExpr call, Home home) {
        String method() {
            return call.getNameAsString();
        }

        Optional<Library> library() {
            // JUnit 4 has Hamcrest's assertion too.
            return home.className().equals(JUNIT4) && method().equals("assertThat")
                    ? Optional.of(Library.HAMCREST)
                    : libraryOf(home);
        }
    }

    /** Whether some test sources name the class before an assertion, and none has a static import. */
    public static boolean isQualifiedIn(List<String> sources) {
        return sources.stream().noneMatch(text -> text.contains("import static "))
                && sources.stream()
                        .anyMatch(text -> text.contains("Assert.assert") || text.contains("Assertions.assert"));
    }

    public long callsOf(String method) {
        return calls.getOrDefault(method, 0L);
    }

    static AssertionHabit of(
            SourceFile file, String className, Framework framework, TypeSystem types, boolean qualifies) {
        List<MethodCallExpr> calls = file.unit().findAll(MethodCallExpr.class);
        var homes = new StaticHomes(file, className, types);
        List<Use> uses = calls.stream()
                .filter(call -> call.getNameAsString().matches("assert.*|fail|expectThrows|is|equalTo"))
                .flatMap(call -> homes.of(call).map(home -> new Use(call, home)).stream())
                .toList();
        List<Use> values = uses.stream()
                .filter(use -> use.method().matches("assertThat|assert(?!That|Throws).*")
                        && use.library().isPresent())
                .toList();
        Home own = frameworksOwn(
                framework, mostCommon(values, use -> use.home().qualified()).orElse(qualifies));
        Library library = mostCommon(values, use -> use.library().orElseThrow())
                .or(() -> libraryOf(own))
                .orElseThrow();
        Home home =
                homeOf(values, use -> use.library().orElseThrow() == library).orElse(own);
        List<Use> raises = uses.stream()
                .filter(use -> use.library().isPresent() && raisingOf(use).isPresent())
                .toList();
        // Where a class has both, the lambda is the newer habit, and the shorter.
        List<Use> lambdas =
                raises.stream().filter(use -> !use.method().equals("fail")).toList();
        Home usual = library == Library.ASSERTJ || home.has("assertThrows", types) ? home : own;
        Raising raising = mostCommon(
                        lambdas.isEmpty() ? raises : lambdas,
                        use -> raisingOf(use).orElseThrow())
                .orElseGet(() -> Stream.of(Raising.THROWN_BY, Raising.ASSERT_THROWS)
                        .filter(way -> usual.has(way.method(), types))
                        .findFirst()
                        .orElse(Raising.TRY_AND_FAIL));
        int annotated = file.unit()
                .findAll(MemberValuePair.class, pair -> pair.getNameAsString().matches("expected(Exceptions)?"))
                .size();
        int withMessage = file.unit()
                .findAll(MemberValuePair.class, pair -> pair.getNameAsString().equals(MESSAGE_ATTRIBUTE))
                .size();
        return new AssertionHabit(
                library,
                home,
                raising,
                homeOf(raises, use -> use.method().equals(raising.method())).orElse(usual),
                annotated > lambdas.size() && (framework == Framework.JUNIT4 || framework == Framework.TESTNG),
                withMessage * 2 > annotated,
                homeOf(uses, use -> use.home().className().matches("org\\.hamcrest\\.(Core)?Matchers"))
                        .orElse(new Home(
                                types.classNamed(MATCHERS).isPresent() ? MATCHERS : "org.hamcrest.CoreMatchers",
                                false)),
                calls.stream().collect(Collectors.groupingBy(MethodCallExpr::getNameAsString, Collectors.counting())));
    }

    private static Home frameworksOwn(Framework framework, boolean qualified) {
        return switch (framework) {
            case JUNIT3 -> new Home("junit.framework.TestCase", false);
            case JUNIT4 -> new Home(JUNIT4, qualified);
            case JUPITER -> new Home(JUPITER, qualified);
            case TESTNG -> new Home(TESTNG, qualified);
        };
    }

    private static Optional<Library> libraryOf(Home home) {
        return Stream.of(Library.values())
                .filter(library -> home.className().matches(library.classes))
                .findFirst();
    }

    /** A {@code fail} expects an exception only as the end of a {@code try} block. */
    private static Optional<Raising> raisingOf(Use use) {
        boolean endsTry = use.call()
                .getParentNode()
                .flatMap(Node::getParentNode)
                .flatMap(Node::getParentNode)
                .filter(TryStmt.class::isInstance)
                .isPresent();
        return Stream.of(Raising.values())
                .filter(way -> way.method().equals(use.method()) && (way != Raising.TRY_AND_FAIL || endsTry))
                .findFirst();
    }

    private static Optional<Home> homeOf(List<Use> uses, Predicate<Use> wanted) {
        return mostCommon(uses.stream().filter(wanted).toList(), Use::home);
    }

    /** Of equals, the first in the file. */
    private static <T> Optional<T> mostCommon(List<Use> uses, Function<Use, T> trait) {
        return uses.stream()
                .collect(Collectors.groupingBy(trait, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
