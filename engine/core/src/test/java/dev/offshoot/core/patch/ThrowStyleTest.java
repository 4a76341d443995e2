package dev.offshoot.core.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Variant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ThrowStyleTest {
    @Test
    void aPlainMessageGoesIntoTestNgsAnnotationWhereTheFileNamesMessages() {
        try (var tests = new HostedTests(Framework.TESTNG, """
                import org.testng.annotations.Test;

                public class ShopTest {
                    @Test(expectedExceptions = Error.class, expectedExceptionsMessageRegExp = "a")
                    public void seed() throws Exception { Shop.close(); }
                }
                """)) {
            NewTest test = tests.write("seed", throwing("is shut"));

            assertThat(test.source()).startsWith("""
                        @Test(expectedExceptions = IllegalStateException.class,
                                expectedExceptionsMessageRegExp = "is shut")
                    """);
            assertThat(test.values())
                    .extracting(ExpectedValue::value)
                    .containsExactly("IllegalStateException", "is shut");
            tests.compiled(test, new Variant(Map.of(), "Why"));
            assertThat(tests.write("seed", throwing("Shop@1b6d (shut)")).source())
                    .doesNotContain("RegExp");
        }
    }

    private static Check throwing(String message) {
        return new Check.Throws(new Thrown(List.of("java.lang.IllegalStateException"), message, null, null, 0, true));
    }
}
