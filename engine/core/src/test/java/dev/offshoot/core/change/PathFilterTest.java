package dev.offshoot.core.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathFilterTest {
    private static final String SOURCE = "billing/src/main/java/com/shop/TaxService.java";

    @ParameterizedTest
    @CsvSource({
        "billing, true",
        "billing/, true",
        "./billing/**, true",
        "/billing, true",
        "com/shop, true",
        "*Service.java, true",
        "**/billing/**, true",
        "shop/**/Tax*, true",
        "/com/shop, false",
        "bill, false",
        "com/*.java, false",
        "Tax, false"
    })
    void aGlobMatchesFromAnyFolderUnlessItStartsWithASlash(String glob, boolean matches) {
        assertThat(new PathFilter(List.of(glob), List.of()).test(SOURCE)).isEqualTo(matches);
        assertThat(new PathFilter(List.of("**"), List.of(glob)).test(SOURCE)).isEqualTo(!matches);
    }
}
