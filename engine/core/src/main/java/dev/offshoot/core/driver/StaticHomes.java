package dev.offshoot.core.driver;

import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells from a test class's parents and imports which class a static call in it goes to. */
final class StaticHomes {
    private final SourceFile file;
    private final String className;
    private final TypeSystem types;
    private final Map<String, Optional<AssertionHabit.Home>> known = new HashMap<>();

    StaticHomes(SourceFile file, String className, TypeSystem types) {
        this.file = file;
        this.className = className;
        this.types = types;
    }

    Optional<AssertionHabit.Home> of(MethodCallExpr call) {
        Expression scope = call.getScope().orElse(null);
        if (scope == null) {
            return known.computeIfAbsent(call.getNameAsString(), this::unqualified);
        }
        return scope.isNameExpr() || scope.isFieldAccessExpr()
                ? known.computeIfAbsent(file.textOf(scope) + ".", key -> qualified(file.textOf(scope)))
                : Optional.empty();
    }

    private Optional<AssertionHabit.Home> unqualified(String method) {
        Stream<String> inherited = types.classNamed(className).map(types::methodsOf).orElse(List.of()).stream()
                .filter(found -> found.getSimpleName().contentEquals(method) && !TypeSystem.needsReceiver(found))
                .map(found -> TypeSystem.ownerOf(found).getQualifiedName().toString());
        Stream<String> imported = meanings(method, true).map(name -> name.substring(0, name.lastIndexOf('.')));
        return Stream.concat(inherited, imported)
                .map(owner -> new AssertionHabit.Home(owner, false))
                .filter(home -> home.has(method, types))
                .findFirst();
    }

    private Optional<AssertionHabit.Home> qualified(String scope) {
        return Stream.concat(meanings(scope, false), Stream.of(scope))
                .filter(name -> types.classNamed(name).isPresent())
                .map(name -> new AssertionHabit.Home(name, true))
                .findFirst();
    }

    /** What the imports could make a simple name stand for, those that spell it out first. */
    private Stream<String> meanings(String name, boolean isStatic) {
        return file.unit().getImports().stream()
                .filter(imported -> imported.isStatic() == isStatic)
                .sorted(Comparator.comparing(ImportDeclaration::isAsterisk))
                .map(imported -> imported.getNameAsString() + (imported.isAsterisk() ? "." + name : ""))
                .filter(meaning -> meaning.endsWith("." + name));
    }
}
