package dev.offshoot.core.refine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.diagnosis.Clues;
import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.seed.Lifter;
import dev.offshoot.core.source.Attribution;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.model.Framework;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Crossover and the steps of local search, on the tests of one small class. */
class BreedingTest {
    private static final String SOURCE = """
            package shop;
            class CartTest {
                void mother() { Cart cart = new Cart(); cart.priceOf("pear", 1); }
                void father() { Cart cart = new Cart(); cart.add("plums"); cart.priceOf("plums", 7); }
                void array() { new Cart().sum(new int[] {4, 5}); }
            }
            class Cart {
                void add(String name) {}
                int priceOf(String name, int count) { return 0; }
                int sum(int[] prices) { return 0; }
            }
            """;

    private final Javac javac = new Javac(List.of(), List.of());
    private final SourceFile file =
            SourceFile.parse("shop/CartTest.java", SOURCE, UTF_8).orElseThrow();
    private final Attribution attribution = new Attribution(javac, List.of(file));
    private final Host host = new Host(
            file,
            (ClassOrInterfaceDeclaration) file.unit().getType(0),
            "shop.CartTest",
            Framework.JUPITER,
            attribution.types(),
            null);
    private final Ids ids = new Ids();
    private final Random random = new Random(0);

    @AfterEach
    void close() {
        javac.close();
    }

    @Test
    void aChildMayAskItsMothersQuestionOfItsFathersObjectOrWithHisValues() {
        Driver mother = lift("mother");
        Driver father = lift("father");
        var crossover = new Crossover(ids, random);

        List<Driver> children = Stream.generate(() -> crossover.of(mother, father))
                .limit(200)
                .flatMap(Optional::stream)
                .toList();

        assertThat(children)
                .allMatch(
                        child -> child.focusCall().orElseThrow().member().name().equals("priceOf"));
        List<String> bodies =
                children.stream().map(BreedingTest::bodyOf).distinct().toList();
        assertThat(bodies)
                .anyMatch(body -> body.matches(".*; (\\w+)\\.add\\(\"plums\"\\);.* \\1\\.priceOf\\(\"pear\", 1\\);"))
                .anyMatch(body -> body.endsWith("priceOf(\"pear\", 7);"))
                .anyMatch(body -> body.matches(".*priceOf\\(\"pe\\w*ms\", 7\\);"));
        String methods = bodies.stream()
                .map(body -> "void m" + bodies.indexOf(body) + "() {" + body + "}")
                .collect(Collectors.joining());
        assertThat(javac.compile(List.of(new Javac.Unit(SOURCE + "class Children {" + methods + "}"))))
                .isEmpty();
    }

    @Test
    void anArraysNeighboursAreOneShorterAndOneLonger() {
        var neighbourhood = new Neighbourhood(new Supply(Program.of(List.of()), attribution.types(), ids), random);

        List<String> bodies =
                neighbourhood.of(lift("array"), () -> new Diagnosis(null, Event.BRANCH_NOT_TAKEN, Clues.NONE)).stream()
                        .flatMap(neighbour -> neighbour.get().stream())
                        .map(BreedingTest::bodyOf)
                        .toList();

        assertThat(bodies.get(0)).endsWith("{4});");
        assertThat(bodies.get(1)).matches(".*\\{4, 5, -?\\d+}\\);");
        assertThat(bodies).as("with other calls or objects").hasSizeGreaterThan(2);
    }

    private Driver lift(String method) {
        var seed =
                new SeedTest(file, host.declaration().getMethodsByName(method).get(0));
        return Lifter.lift(attribution, host, seed, 0, ids).get(0);
    }

    private static String bodyOf(Driver driver) {
        Printer printer = Printer.forTest(driver);
        return driver.statements().stream()
                .map(statement -> printer.statement(statement) + ";")
                .collect(Collectors.joining(" "));
    }
}
