package dev.offshoot.core.seed;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Folders;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Framework;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes an empty test class in the manner of an existing one: its licence header, framework and line ends. */
final class NewHost {
    private static final int SOURCES_ASKED_FOR_A_HEADER = 9;

    private NewHost() {}

    /** A model for a module with no test class to follow: the newest framework that it has, and the usual layout. */
    static Optional<Host> blank(Path root, BuildModule module, TypeSystem types) {
        Optional<Framework> framework = Stream.of(
                        Map.entry("org.junit.jupiter.api.Test", Framework.JUPITER),
                        Map.entry("org.testng.annotations.Test", Framework.TESTNG),
                        Map.entry("org.junit.Test", Framework.JUNIT4),
                        Map.entry("junit.framework.TestCase", Framework.JUNIT3))
                .filter(known -> types.classNamed(known.getKey()).isPresent())
                .map(Map.Entry::getValue)
                .findFirst();
        return framework.flatMap(chosen -> module.testSourceRoots().stream()
                .findFirst()
                .map(sources -> root.relativize(sources).toString().replace(File.separatorChar, '/'))
                .flatMap(sources -> SourceFile.parse(
                        sources + "/blank/Blank.java",
                        headerOfProduct(root, module) + "package blank;\n\nclass Blank {\n}\n",
                        module.encoding()))
                .map(file -> new Host(
                        file,
                        (ClassOrInterfaceDeclaration) file.unit().getType(0),
                        "blank.Blank",
                        chosen,
                        types,
                        null)));
    }

    /** The commonest, since a build may refuse a file without it. */
    private static String headerOfProduct(Path root, BuildModule module) {
        return module.sourceRoots().stream()
                .filter(Files::isDirectory)
                .flatMap(NewHost::pathsIn)
                .filter(file -> file.getFileName().toString().matches("[^-]+\\.java"))
                .limit(SOURCES_ASKED_FOR_A_HEADER)
                .flatMap(file -> SourceFile.read(root, file, module.encoding()).stream())
                .collect(Collectors.groupingBy(NewHost::headerOf, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    private static Stream<Path> pathsIn(Path sources) {
        try {
            return Folders.pathsIn(sources).stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String headerOf(SourceFile file) {
        return file.unit()
                .getPackageDeclaration()
                .map(declaration -> file.text().substring(0, file.start(declaration)))
                .orElse("")
                .stripLeading();
    }

    static Host create(String className, Host model) {
        SourceFile like = model.file();
        String simpleName = Imports.simpleName(className);
        String packageLine = className.equals(simpleName)
                ? ""
                : "package " + className.substring(0, className.lastIndexOf('.')) + ";\n\n";
        String header = headerOf(like).replace("\r", "");
        // The empty line before the import will part it from the static imports that its tests bring.
        String opening = switch (model.framework()) {
            case JUNIT3 -> "import junit.framework.TestCase;\n\npublic class %s extends TestCase";
            case JUNIT4 -> "\nimport org.junit.Test;\n\npublic class %s";
            case TESTNG -> "\nimport org.testng.annotations.Test;\n\npublic class %s";
            case JUPITER ->
                "\nimport org.junit.jupiter.api.Test;\n\n"
                        + (model.declaration().isPublic() ? "public " : "") + "class %s";
        };
        String text = header + packageLine
                + (model.style().assertions().home().qualified() ? opening.stripLeading() : opening)
                        .formatted(simpleName)
                + (model.style().braceOnOwnLine() ? "\n" : " ") + "{\n}\n";
        int rootLength = like.path().lastIndexOf('/') - like.packageName().length();
        String sourceRoot = like.path().substring(0, like.packageName().isEmpty() ? rootLength + 1 : rootLength);
        SourceFile file = SourceFile.parse(
                        sourceRoot + className.replace('.', '/') + ".java",
                        like.text().contains("\r\n") ? text.replace("\n", "\r\n") : text,
                        like.charset())
                .orElseThrow();
        var declaration = (ClassOrInterfaceDeclaration) file.unit().getType(0);
        return new Host(file, declaration, className, model.framework(), model.types(), model);
    }
}
