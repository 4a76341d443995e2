package dev.offshoot.core.source;

import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import java.util.List;
import java.util.OptionalInt;

/** The lines that new code can follow with no existing line touched. */
public final class Anchors {
    private Anchors() {}

    /** The line that a member ends on, unless more code follows on it. */
    public static OptionalInt after(SourceFile file, Node member) {
        return file.endsItsLine(member) ? OptionalInt.of(SourceFile.lastLine(member)) : OptionalInt.empty();
    }

    /** After a class's last method; in a class with none, before its closing brace. */
    public static OptionalInt endOfClass(SourceFile file, ClassOrInterfaceDeclaration type) {
        List<MethodDeclaration> methods = type.getMethods();
        OptionalInt afterMethods =
                methods.isEmpty() ? OptionalInt.empty() : after(file, methods.get(methods.size() - 1));
        int last = SourceFile.lastLine(type);
        return afterMethods.isEmpty() && file.line(last).strip().startsWith("}")
                ? OptionalInt.of(last - 1)
                : afterMethods;
    }

    /**
     * The line that an import should follow: among the imports of its kind that share most of its name, in order.
     *
     * @param imported in the form of {@link Imports}
     */
    public static int forImport(SourceFile file, String imported) {
        boolean isStatic = imported.startsWith(Imports.STATIC);
        String name = imported.substring(isStatic ? Imports.STATIC.length() : 0);
        List<ImportDeclaration> all = file.unit().getImports();
        List<ImportDeclaration> alike =
                all.stream().filter(other -> other.isStatic() == isStatic).toList();
        if (alike.isEmpty()) {
            return all.isEmpty() || (isStatic && hasRoomAbove(file, all.get(0)))
                    ? file.unit()
                            .getPackageDeclaration()
                            .map(line -> SourceFile.lastLine(line) + 1)
                            .orElse(0)
                    : SourceFile.lastLine(all.get(all.size() - 1));
        }
        List<ImportDeclaration> family = alike.stream()
                .filter(other -> firstWord(other.getNameAsString()).equals(firstWord(name)))
                .toList();
        List<ImportDeclaration> neighbours = family.isEmpty() ? alike : family;
        return neighbours.stream()
                .filter(other -> other.getNameAsString().compareTo(name) < 0)
                .mapToInt(SourceFile::lastLine)
                .reduce((earlier, later) -> later)
                .orElse(SourceFile.firstLine(neighbours.get(0)) - 1);
    }

    private static boolean hasRoomAbove(SourceFile file, ImportDeclaration first) {
        int line = SourceFile.firstLine(first);
        return line > 1
                && file.line(line - 1).isBlank()
                && (line == 2 || file.line(line - 2).isBlank());
    }

    private static String firstWord(String name) {
        return name.substring(0, Math.max(0, name.indexOf('.')));
    }
}
