package dev.offshoot.core.pipeline;

import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compiles some of the project's tests, for nothing but to have javac warm by the time that the search needs it. */
final class CompilerWarmUp implements AutoCloseable {
    private static final int MOST_FILES = 40;
    private static final int FILES_A_ROUND = 4;

    private volatile boolean closed;

    /** Works on a thread of its own until it is closed. */
    CompilerWarmUp(Project project, BuildModule module, List<String> testClasses) {
        var thread = new Thread(() -> warm(project, module, testClasses), "offshoot-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void warm(Project project, BuildModule module, List<String> testClasses) {
        List<Path> files = testClasses.stream()
                .flatMap(name -> module.testSourceRoots().stream()
                        .map(sources -> sources.resolve(name.replace('.', '/') + ".java")))
                .filter(Files::isRegularFile)
                .limit(MOST_FILES)
                .toList();
        try (var javac = new Javac(module.testClassPath(), project.languageOptions(module))) {
            for (int from = 0; from < files.size() && !closed; from += FILES_A_ROUND) {
                javac.compile(files.subList(from, Math.min(files.size(), from + FILES_A_ROUND)).stream()
                        .flatMap(file -> SourceFile.read(project.root(), file, module.encoding()).stream())
                        .map(file -> new Javac.Unit(file.text()))
                        .toList());
            }
        } catch (RuntimeException ignored) {
            // Whatever is wrong will come up again where it matters, and be reported there.
        }
    }
}
