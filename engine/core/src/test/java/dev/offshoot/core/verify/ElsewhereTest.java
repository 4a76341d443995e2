package dev.offshoot.core.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.project.BuildModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class ElsewhereTest {
    private static final TimeZone UTC = TimeZone.getTimeZone("UTC");

    @Test
    void everyMachineGetsAZoneAndALocaleUnlikeItsOwn() {
        BuildModule.TestJvm plain = build(List.of(), Map.of());
        assertThat(Elsewhere.WEST.options(plain, UTC, Locale.US))
                .containsExactly("-Duser.timezone=America/St_Johns", "-Duser.language=tr", "-Duser.country=TR");
        assertThat(Elsewhere.WEST.options(plain, TimeZone.getTimeZone("America/St_Johns"), Locale.FRANCE))
                .containsExactly("-Duser.timezone=Pacific/Pago_Pago", "-Duser.language=en", "-Duser.country=US");
        assertThat(Elsewhere.EAST.options(plain, UTC, Locale.US))
                .containsExactly("-Duser.timezone=Pacific/Kiritimati", "-Duser.language=de", "-Duser.country=DE");
    }

    @Test
    void whatTheBuildFixesIsLeftAsItIs() {
        assertThat(Elsewhere.WEST.options(build(List.of("-Duser.language=en"), Map.of("TZ", "UTC")), UTC, Locale.US))
                .isEmpty();
        assertThat(Elsewhere.WEST.options(
                        build(List.of("-Duser.timezone=UTC", "-Duser.country=GB"), Map.of()), UTC, Locale.US))
                .containsExactly("-Duser.language=tr");
    }

    private static BuildModule.TestJvm build(List<String> arguments, Map<String, String> environment) {
        return new BuildModule.TestJvm(arguments, environment, Path.of("."), List.of());
    }
}
