package dev.offshoot.core.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.ChangedFile;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ChangedMethodsTest {
    private static final String SOURCE = """
            record Parcel(int kilos) {
                Parcel {
                    check(kilos);
                }

                /**
                 * The price, if {@code kilos < 30 && size > 2}; see {@link #weight()}.
                 *
                 * <p>In <em>cents</em>, as <code>int</code> &lt; 100.
                 *
                 * @param zone where it goes
                 * @return the price
                 * @since 2
                 */
                @Deprecated
                int price(Zone zone) {
                    return 1;
                }

                void untouched() {}
            }
            """;

    @Test
    void onlyMethodsWithAChangedLineAreListedAndTheirJavadocIsPlainText() {
        assertThat(ChangedMethods.in(SOURCE, Set.of(3, 17)))
                .containsExactly(
                        new ChangedFile.Method("Parcel", 2, 4, ""), new ChangedFile.Method("price", 15, 18, """
                        The price, if `kilos < 30 && size > 2`; see `weight()`.
                        In cents, as `int` < 100.
                        `zone` where it goes
                        Returns the price"""));
    }
}
