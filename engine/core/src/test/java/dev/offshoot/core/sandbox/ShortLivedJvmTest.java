package dev.offshoot.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShortLivedJvmTest {
    @Test
    void aCollectorThatTheProjectChoosesIsNotContradicted() {
        assertThat(ShortLivedJvm.optionsBefore(List.of("-Xmx2g"))).contains("-XX:+UseSerialGC");
        assertThat(ShortLivedJvm.optionsBefore(List.of("-Xmx2g\n-XX:+UseG1GC\n")))
                .isEqualTo(ShortLivedJvm.ON_ANY_COLLECTOR);
    }

    @Test
    void itsCodeCacheIsAsLargeAsWithBothCompilers() throws IOException {
        assertThat(codeCacheWith(ShortLivedJvm.ON_ANY_COLLECTOR))
                .isGreaterThanOrEqualTo(codeCacheWith(List.of()) * 99 / 100);
    }

    private static long codeCacheWith(List<String> options) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Jdk.ours().program("java").toString()));
        command.addAll(options);
        command.addAll(List.of("-XX:+PrintFlagsFinal", "-version"));
        try (var flags = new ProcessBuilder(command).start().inputReader()) {
            return flags.lines()
                    .filter(line -> line.contains(" ReservedCodeCacheSize "))
                    .mapToLong(line -> Long.parseLong(line.replaceFirst(".*= (\\d+).*", "$1")))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
