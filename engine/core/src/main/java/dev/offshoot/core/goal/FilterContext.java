package dev.offshoot.core.goal;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.internal.analysis.filter.IFilterContext;
import org.jacoco.core.internal.analysis.filter.KotlinSMAP;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Answers what JaCoCo's filters ask about a class. */
record FilterContext(ClassNode type) implements IFilterContext {
    @Override
    public String getClassName() {
        return type.name;
    }

    @Override
    public String getSuperClassName() {
        return type.superName;
    }

    @Override
    public Set<String> getClassAnnotations() {
        return Stream.of(type.visibleAnnotations, type.invisibleAnnotations)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .map(annotation -> annotation.desc)
                .collect(Collectors.toSet());
    }

    @Override
    public Set<String> getClassAttributes() {
        return Stream.ofNullable(type.attrs)
                .flatMap(List::stream)
                .map(attribute -> attribute.type)
                .collect(Collectors.toSet());
    }

    @Override
    public int getClassAccess() {
        return type.access;
    }

    @Override
    public @Nullable String getSourceFileName() {
        return type.sourceFile;
    }

    /** Only Java sources hold goals. */
    @Override
    public @Nullable KotlinSMAP getKotlinSMAP() {
        return null;
    }
}
