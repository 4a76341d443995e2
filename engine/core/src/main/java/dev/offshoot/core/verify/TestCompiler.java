package dev.offshoot.core.verify;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.worker.verify.hook.Seen;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles patched test files in this JVM. No annotation processor runs, since that would be the project's code. */
final class TestCompiler {
    private final TestSources sources;
    private final BuildModule module;
    private final Path classes;

    TestCompiler(TestSources sources, BuildModule module, Path classes) {
        this.sources = sources;
        this.module = module;
        this.classes = classes;
    }

    /** The tests that compile. The others are put among the rejected. */
    List<NewTest> compile(List<NewTest> tests, Deadline deadline, Map<String, Miss> rejected) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw OffshootException.usage("This Java has no compiler: set JAVA_HOME to a JDK, 17 or newer.");
        }
        List<NewTest> left = new ArrayList<>(tests);
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, null)) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(module.testClassPath().stream(), Stream.of(Jars.of(Seen.class)))
                            .toList());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            while (!left.isEmpty() && !deadline.expired()) {
                Patch patch = sources.patch(left);
                List<Source> units = new ArrayList<>();
                patch.files()
                        .forEach((path, bytes) -> units.add(new Source(
                                path, sources.resolve(path).toUri(), new String(bytes, sources.charsetOf(path)))));
                DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
                if (javac.getTask(Writer.nullWriter(), files, diagnostics, options(), null, units)
                        .call()) {
                    return left;
                }
                reject(patch, left, diagnostics.getDiagnostics(), rejected);
                left.removeIf(test -> rejected.containsKey(test.id()));
            }
        }
        left.forEach(test -> rejected.put(test.id(), Rejections.OUT_OF_TIME));
        return List.of();
    }

    /** Always rejects at least one: with no better lead, a whole file's tests, or all. */
    private static void reject(
            Patch patch,
            List<NewTest> tests,
            List<Diagnostic<? extends JavaFileObject>> diagnostics,
            Map<String, Miss> rejected) {
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        int before = rejected.size();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            if (error.getSource() instanceof Source source) {
                Blame.forLine(patch, tests, source.path, error.getLineNumber())
                        .forEach(test -> rejected.putIfAbsent(test.id(), missFor(error)));
            }
        }
        if (rejected.size() == before) {
            Diagnostic<? extends JavaFileObject> error = errors.get(0);
            tests.stream()
                    .filter(test -> !(error.getSource() instanceof Source source) || source.path.equals(test.path()))
                    .forEach(test -> rejected.put(test.id(), missFor(error)));
        }
    }

    private static Miss missFor(Diagnostic<? extends JavaFileObject> error) {
        return Rejections.notCompiled(
                String.join(", ", error.getMessage(Locale.ROOT).lines().limit(2).toList()));
    }

    private List<String> options() {
        List<String> options = new ArrayList<>(
                List.of("-proc:none", "-g", "-parameters", "-nowarn", "-Xlint:none", "-Xmaxerrs", "10000"));
        options.addAll(sources.project().languageOptions(module));
        return options;
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String path;
        private final String text;

        Source(String path, URI uri, String text) {
            super(uri, Kind.SOURCE);
            this.path = path;
            this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
