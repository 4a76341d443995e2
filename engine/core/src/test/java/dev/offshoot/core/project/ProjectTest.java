package dev.offshoot.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProjectTest {
    @Test
    void aGivenHeapReplacesTheBuilds() {
        Path here = Path.of(".");
        var jvm =
                new BuildModule.TestJvm(List.of("-Xms2g", "-ea", "-XX:MaxRAMPercentage=80"), Map.of(), here, List.of());
        var project = new Project(
                here,
                here,
                List.of(new BuildModule(
                        "a", here, List.of(), List.of(), here, here, List.of(), List.of(), UTF_8, 17, jvm)));

        assertThat(project.withHeap(512).modules().get(0).testJvm().arguments())
                .containsExactly("-ea", "-Xms128m", "-Xmx512m");
        assertThat(project.withHeap(null)).isEqualTo(project);
    }
}
