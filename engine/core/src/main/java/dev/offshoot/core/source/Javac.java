package dev.offshoot.core.source;

import com.sun.source.util.JavacTask;
import dev.offshoot.core.problem.OffshootException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A compiler kept warm over one module's test class path. It reads the project's classes and runs none. */
public final class Javac implements AutoCloseable {
    private static final List<String> LENIENT = List.of(
            "-proc:none",
            "-nowarn",
            "-Xlint:none",
            "-Xmaxerrs",
            "100000",
            // Also makes javac read parameter names from class files.
            "-parameters",
            "-XDshould-stop.ifError=FLOW",
            "-XDstringConcat=inline");

    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;
    private final List<String> options;

    /** @param language the options that choose the release */
    public Javac(List<Path> classPath, List<String> language) {
        this(classPath, Stream.concat(language.stream(), LENIENT.stream()));
    }

    /** With these options and no others. */
    public static Javac exactly(List<Path> classPath, List<String> options) {
        return new Javac(classPath, options.stream());
    }

    private Javac(List<Path> classPath, Stream<String> options) {
        compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new OffshootException(
                    OffshootException.Kind.USAGE, "This Java has no compiler. Point JAVA_HOME at a JDK, 17 or newer.");
        }
        files = compiler.getStandardFileManager(diagnostic -> {}, Locale.ROOT, StandardCharsets.UTF_8);
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.options = options.toList();
    }

    /** A source held in memory. */
    public static final class Unit extends SimpleJavaFileObject {
        private final String text;
        private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

        public Unit(String text) {
            this("Unit.java", text);
        }

        public Unit(String fileName, String text) {
            super(Path.of(fileName).toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }

        /** What it compiled to, by internal name. */
        public Map<String, byte[]> classes() {
            Map<String, byte[]> bytes = new LinkedHashMap<>();
            classes.forEach((name, stream) -> bytes.put(name, stream.toByteArray()));
            return bytes;
        }
    }

    /** A compile error, at an offset in its unit's text. */
    public record Problem(Unit unit, int offset, String message) {}

    /** Compiles in memory. With any problem, no unit gets classes. */
    public List<Problem> compile(List<Unit> units) {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        compiler.getTask(Writer.nullWriter(), new InMemoryOutput(files), diagnostics, options, null, units)
                .call();
        List<Problem> problems = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                String message = diagnostic.getMessage(Locale.ROOT);
                if (diagnostic.getSource() instanceof Unit unit) {
                    problems.add(new Problem(unit, (int) diagnostic.getPosition(), message));
                } else {
                    units.forEach(unit -> problems.add(new Problem(unit, -1, message)));
                }
            }
        }
        return problems;
    }

    JavacTask analysis(List<Unit> units) {
        return (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostic -> {}, options, null, units);
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class InMemoryOutput extends ForwardingJavaFileManager<StandardJavaFileManager> {
        InMemoryOutput(StandardJavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                JavaFileManager.Location location, String className, JavaFileObject.Kind kind, FileObject source) {
            var bytes = new ByteArrayOutputStream();
            ((Unit) source).classes.put(className.replace('.', '/'), bytes);
            return new SimpleJavaFileObject(URI.create("memory:///Unit.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return bytes;
                }
            };
        }
    }
}
