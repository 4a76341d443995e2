package dev.offshoot.core.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.sandbox.Jars;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CompiledTestsTest {
    @Tag("slow")
    @Slow
    @Retention(RetentionPolicy.RUNTIME)
    @interface Slow {}

    @Slow
    static class Marked {}

    static class Heir extends Marked {}

    @Test
    void aTagCountsThroughTheProjectsAnnotationsAndAmongAlternatives() throws IOException {
        CompiledTests classes = CompiledTests.in(Jars.of(Heir.class));

        assertThat(List.of("slow", "(flaky | slow)", "flaky", "slow & flaky", "!slow"))
                .filteredOn(group -> classes.isInAny(Heir.class.getName(), List.of(group)))
                .containsExactly("slow", "(flaky | slow)");
    }
}
