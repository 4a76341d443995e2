package dev.offshoot.core.patch;

import static dev.offshoot.core.patch.HostedTests.returns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.oracle.Check;
import dev.offshoot.model.Framework;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TestNamesTest {
    private static final String HOST = """
            import org.junit.jupiter.api.Test;

            public class ShopTest {
                @Test
                void testLabel() {
                    Shop.label("", 7);
                }
            }
            """;

    @Test
    void aNameSaysWhatTheInputIs() {
        assertThat(nameWith(returns("7, "))).matches("testLabelWithEmpty\\w+");
    }

    @Test
    void aNameIsTheSameWhateverIsExpected() {
        assertThat(nameWith(returns("7, ")))
                .isEqualTo(nameWith(returns("other")))
                .isEqualTo(nameWith(HostedTests.throwsIllegalState()));
    }

    @Test
    void testsOfTheSameInputAreToldApartByWordsAndNotByNumbers() {
        try (var hosted = new HostedTests(Framework.JUPITER, HOST)) {
            List<String> names = Stream.generate(
                            () -> hosted.write("testLabel", returns("7, ")).name())
                    .limit(6)
                    .toList();

            assertThat(names).doesNotHaveDuplicates().noneMatch(name -> name.matches(".*[2-6]"));
        }
    }

    private static String nameWith(Check check) {
        try (var hosted = new HostedTests(Framework.JUPITER, HOST)) {
            return hosted.write("testLabel", check).name();
        }
    }
}
