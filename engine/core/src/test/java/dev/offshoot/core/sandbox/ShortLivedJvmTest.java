package dev.offshoot.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShortLivedJvmTest {
    @Test
    void aCollectorThatTheProjectChoosesIsNotContradicted() {
        assertThat(ShortLivedJvm.optionsBefore(List.of("-Xmx2g"))).contains("-XX:+UseSerialGC");
        assertThat(ShortLivedJvm.optionsBefore(List.of("-Xmx2g\n-XX:+UseG1GC\n")))
                .isEqualTo(ShortLivedJvm.ON_ANY_COLLECTOR);
    }
}
