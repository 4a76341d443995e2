package dev.offshoot.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.sandbox.Jars;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** A module of a few one-line classes, compiled as a build would. */
public final class Miniature {
    public final BuildModule module;
    private final Path root;

    public Miniature(Path root, String... testClasses) {
        this.root = root;
        Path classes = root.resolve("classes/main");
        Path tests = root.resolve("classes/test");
        module = new BuildModule(
                "miniature",
                root,
                List.of(root.resolve("main")),
                List.of(root.resolve("test")),
                classes,
                tests,
                List.of(tests, classes, Jars.of(Test.class)),
                List.of(),
                UTF_8,
                17,
                new BuildModule.TestJvm(List.of(), Map.of(), root, List.of(testClasses)));
    }

    /** Takes a path such as {@code main/a/A.java}, and adds the package. */
    public Path write(String path, String code) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(
                file, path.endsWith(".java") ? "package " + file.getParent().getFileName() + "; " + code : code);
    }

    public void build(String... options) throws IOException {
        for (String tree : List.of("main", "test")) {
            List<String> words = new ArrayList<>(List.of(
                    "-g",
                    "-d",
                    root.resolve("classes/" + tree).toString(),
                    "-cp",
                    module.testClassPath().stream()
                            .map(Path::toString)
                            .collect(Collectors.joining(File.pathSeparator))));
            words.addAll(List.of(options));
            try (Stream<Path> files = Files.walk(root.resolve(tree))) {
                files.filter(Files::isRegularFile).forEach(file -> words.add(file.toString()));
            }
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(String[]::new)))
                    .isZero();
        }
    }

    public Program product() {
        return Program.of(List.of(module.classes()));
    }
}
