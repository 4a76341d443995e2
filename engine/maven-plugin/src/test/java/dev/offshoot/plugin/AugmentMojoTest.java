package dev.offshoot.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AugmentMojoTest {
    @Test
    void itsParametersReachTheEngineWhoseRefusalFailsTheGoal(@TempDir Path folder) {
        var mojo = new AugmentMojo();
        mojo.directory = folder.toFile();
        mojo.base = "main";
        mojo.budget = "2m";
        mojo.apply = true;
        mojo.options = List.of("--max-tests=3");
        mojo.engine = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(AugmentMojoTest::artifact)
                .toList();

        assertThat(mojo.command()).endsWith("--base=main", "--budget=2m", "--apply", "--max-tests=3");
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("is not in a git repository");
    }

    @Test
    void settingsAndProfilesReachTheEngineWholeAndReplaceNoArgument(@TempDir Path folder) throws IOException {
        var mojo = new AugmentMojo();
        mojo.settings = Files.createFile(folder.resolve("our settings.xml")).toFile();
        mojo.profiles = List.of("nexus", "fast");
        Map<String, String> environment = new HashMap<>(Map.of("MAVEN_ARGS", "-B"));

        mojo.addTo(environment);

        assertThat(environment)
                .containsEntry("OFFSHOOT_MAVEN_SETTINGS", folder + "/our settings.xml")
                .containsEntry("OFFSHOOT_MAVEN_PROFILES", "nexus,fast")
                .containsEntry("MAVEN_ARGS", "-B");
        assertThat(mojo.command()).noneMatch(word -> word.startsWith("--build-args"));
    }

    private static Artifact artifact(String file) {
        var artifact = new DefaultArtifact("g", "a", "1", "runtime", "jar", "", null);
        artifact.setFile(new File(file));
        return artifact;
    }
}
