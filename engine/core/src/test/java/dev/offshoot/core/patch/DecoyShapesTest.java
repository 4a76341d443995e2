package dev.offshoot.core.patch;

import static dev.offshoot.core.patch.HostedTests.returns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.model.Framework;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** No decoy gives an assertion a shape that a true value never has. */
class DecoyShapesTest {
    private static final HostedTests TESTS = new HostedTests(Framework.JUPITER, """
            import static org.assertj.core.api.Assertions.assertThat;

            public class ShopTest {
                void habit() { assertThat(1).isEqualTo(1); }
                void size() { Shop.items().size(); }
                void empty() { Shop.items().isEmpty(); }
                void weight() { Shop.weight(); }
                void text() { Shop.label("a", 1); }
                void box() { Shop.stock(); }
                void constant() { Shop.sizeOf(1); }
                void object() { Shop.nothing(); }
            }
            """);

    @AfterAll
    static void close() {
        TESTS.close();
    }

    @Test
    void aSizeOfZeroAndNaNHaveNoOpposite() {
        assertThat(decoys("size", returns(0))).isEmpty();
        assertThat(decoys("weight", returns(Double.NaN))).isEmpty();
        assertThat(decoys("empty", returns(true))).containsExactly("false");
    }

    @Test
    void onlyWhatCannotBeWrittenOutIsSaidToBeNotNull() {
        Check isNull = returns(new Observed.Null());
        assertThat(List.of("text", "box", "constant"))
                .allMatch(seed -> decoys(seed, isNull).isEmpty());
        assertThat(decoys("object", isNull)).containsExactly("not null");
    }

    @Test
    void aCountOfCallsIsOneThatWouldBeWrittenWithThoseArguments() {
        List<Observed> literals = List.of(new Observed.Scalar("a"), new Observed.Scalar(3L));
        assertThat(decoys("size", TESTS.calls("label", literals, 2))).containsExactly("3");
        assertThat(decoys("size", TESTS.calls("label", List.of(), 0))).isEmpty();
        assertThat(decoys("size", TESTS.calls("close", List.of(), 0))).containsExactly("1");
        assertThat(decoys("size", TESTS.calls("close", List.of(), 1))).containsExactly("0", "2");
    }

    private static List<String> decoys(String seed, Check check) {
        return TESTS.write(seed, check).values().get(0).decoys();
    }
}
