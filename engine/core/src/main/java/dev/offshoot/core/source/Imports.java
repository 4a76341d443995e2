package dev.offshoot.core.source;

import com.github.javaparser.ast.ImportDeclaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The names that a class can use without further imports. An import is written as it follows the keyword: {@code
 * java.util.List}, or {@code static org.junit.Assert.fail}.
 */
public final class Imports {
    public static final String STATIC = "static ";

    private final TypeSystem types;
    private final Map<String, String> classes = new HashMap<>();
    private final Map<String, Optional<String>> meanings = new HashMap<>();
    private final Set<String> staticNames = new HashSet<>();
    private final List<String> singleStatics = new ArrayList<>();
    private final List<String> wildcards = new ArrayList<>();

    /** @param enclosing the class itself and those around it, whose members are in scope */
    public Imports(SourceFile file, List<TypeElement> enclosing, TypeSystem types) {
        this.types = types;
        wildcards.add(file.packageName());
        wildcards.add("java.lang");
        for (ImportDeclaration declaration : file.unit().getImports()) {
            String name = declaration.getNameAsString();
            if (declaration.isAsterisk() && declaration.isStatic()) {
                types.classNamed(name).ifPresent(this::addMembers);
            } else if (declaration.isAsterisk()) {
                wildcards.add(name);
            } else if (declaration.isStatic()) {
                staticNames.add(simpleName(name));
                singleStatics.add(name);
            } else {
                classes.put(simpleName(name), name);
            }
        }
        enclosing.forEach(this::addMembers);
    }

    public static String simpleName(String imported) {
        return imported.substring(imported.lastIndexOf('.') + 1);
    }

    /** The qualified names of the members that the file imports one by one. */
    public List<String> singleStatics() {
        return Collections.unmodifiableList(singleStatics);
    }

    /** Whether the import's name is in scope already. */
    public boolean has(String imported) {
        return imported.startsWith(STATIC)
                ? staticNames.contains(simpleName(imported))
                : meaningOf(simpleName(imported)).isPresent();
    }

    /** Whether a class's simple name stands for another class here. */
    public boolean hides(String className) {
        return meaningOf(simpleName(className))
                .filter(meaning -> !meaning.equals(className))
                .isPresent();
    }

    /** Whether the simple name of a class stands for that very class here. */
    public boolean names(String className) {
        return meaningOf(simpleName(className)).filter(className::equals).isPresent();
    }

    private Optional<String> meaningOf(String simpleName) {
        return meanings.computeIfAbsent(simpleName, this::lookUp);
    }

    private Optional<String> lookUp(String simpleName) {
        return Optional.ofNullable(classes.get(simpleName))
                .or(() -> wildcards.stream()
                        .map(prefix -> prefix.isEmpty() ? simpleName : prefix + "." + simpleName)
                        .filter(name -> types.classNamed(name)
                                .filter(found -> types.visible(found, wildcards.get(0)))
                                .isPresent())
                        .findFirst());
    }

    private void addMembers(TypeElement type) {
        for (Element member : types.membersOf(type)) {
            if (member instanceof TypeElement nested) {
                classes.put(
                        nested.getSimpleName().toString(),
                        nested.getQualifiedName().toString());
            } else {
                staticNames.add(member.getSimpleName().toString());
            }
        }
    }
}
