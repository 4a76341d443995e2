package dev.offshoot.core.project;

import static dev.offshoot.core.problem.OffshootException.usage;

import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds out how a project is built. */
public final class BuildTools {
    private BuildTools() {}

    /**
     * The tool that builds the folder that the user named.
     *
     * @param logs where each build leaves its output
     * @param environment the user's variables, of which a build gets those that configure its tool
     */
    public static BuildTool of(
            Checkout checkout, Sandbox sandbox, Path scratch, Path logs, Map<String, String> environment)
            throws IOException {
        Optional<Path> reactor = MavenLayout.reactorOf(checkout.root(), checkout.directory());
        if (reactor.isPresent()) {
            MavenInstallation maven = MavenInstallation.find(checkout.root(), reactor.get(), environment);
            return new MavenBuild(sandbox, checkout, reactor.get(), maven, scratch, logs);
        }
        if (Stream.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")
                .anyMatch(name -> Files.exists(checkout.directory().resolve(name)))) {
            throw usage("This is a Gradle project, and Offshoot builds only with Maven: give a folder with a pom.xml.");
        }
        throw usage("The commit has no pom.xml in this folder or above it: "
                + "give the folder of a Maven project, and commit its pom.xml.");
    }
}
