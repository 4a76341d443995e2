package dev.offshoot.core.driver;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Framework;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** A test class that new tests can go into: one that exists, or one that the patch would create. */
public final class Host {
    private static final Set<String> TEST_SUFFIXES = Set.of("Test", "Tests", "TestCase");

    private final SourceFile file;
    private final ClassOrInterfaceDeclaration declaration;
    private final String className;
    private final Framework framework;
    private final List<Variable> fields;
    private final Imports imports;
    private final TypeSystem types;
    private final Style style;
    private final boolean isNew;

    /**
     * @param className its binary name
     * @param model for a class that does not exist yet, the one whose style it follows
     */
    public Host(
            SourceFile file,
            ClassOrInterfaceDeclaration declaration,
            String className,
            Framework framework,
            TypeSystem types,
            @Nullable Host model) {
        this(file, declaration, className, framework, types, model, false);
    }

    /** @param qualifies whether the tests around it write {@code Assert.assertTrue}, should it assert nothing itself */
    public Host(
            SourceFile file,
            ClassOrInterfaceDeclaration declaration,
            String className,
            Framework framework,
            TypeSystem types,
            @Nullable Host model,
            boolean qualifies) {
        this.file = file;
        this.declaration = declaration;
        this.className = className;
        this.framework = framework;
        this.types = types;
        this.isNew = model != null;
        this.style = model != null
                ? model.style
                : Style.of(
                        file, declaration, framework, AssertionHabit.of(file, className, framework, types, qualifies));
        List<TypeElement> enclosing = new ArrayList<>();
        for (Element around = types.classNamed(className).orElse(null);
                around instanceof TypeElement type;
                around = type.getEnclosingElement()) {
            enclosing.add(type);
        }
        List<TypeElement> inScope = new ArrayList<>(enclosing);
        if (isNew && framework == Framework.JUNIT3) {
            types.classNamed("junit.framework.TestCase").ifPresent(inScope::add);
        }
        this.imports = new Imports(file, inScope, types);
        this.fields = enclosing.stream()
                .flatMap(type -> ElementFilter.fieldsIn(types.membersOf(type)).stream())
                .filter(field -> !types.packageOf(field).startsWith("junit."))
                .map(field -> new Variable(
                        field.getSimpleName().toString(), types.generics().writable(field.asType()), false))
                .toList();
    }

    public SourceFile file() {
        return file;
    }

    public ClassOrInterfaceDeclaration declaration() {
        return declaration;
    }

    public String className() {
        return className;
    }

    public String packageName() {
        return file.packageName();
    }

    public Framework framework() {
        return framework;
    }

    public List<Variable> fields() {
        return fields;
    }

    public Imports imports() {
        return imports;
    }

    public TypeSystem types() {
        return types;
    }

    public Style style() {
        return style;
    }

    public boolean isNew() {
        return isNew;
    }

    /** Whether it is named for a class, as {@code CartTest} and {@code TestCart} are for {@code Cart} and its members. */
    public boolean isNamedFor(String internalName) {
        return isNamedFor(className, internalName);
    }

    public static boolean isNamedFor(String testClass, String internalName) {
        String subject = topLevelName(internalName);
        String name = topLevelName(testClass);
        return name.startsWith(subject)
                ? TEST_SUFFIXES.contains(name.substring(subject.length()))
                : name.equals("Test" + subject);
    }

    private static String topLevelName(String name) {
        String simple = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('/')) + 1);
        return ClassNames.topLevel(simple);
    }

    @Override
    public String toString() {
        return className;
    }
}
