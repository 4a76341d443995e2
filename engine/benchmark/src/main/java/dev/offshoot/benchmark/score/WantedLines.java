package dev.offshoot.benchmark.score;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import org.pitest.bytecode.analysis.ClassTree;
import org.pitest.mutationtest.build.InterceptorParameters;
import org.pitest.mutationtest.build.InterceptorType;
import org.pitest.mutationtest.build.MutationInterceptor;
import org.pitest.mutationtest.build.MutationInterceptorFactory;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.plugin.Feature;

/** A plugin that spares PIT the mutants on lines that do not count. */
public final class WantedLines implements MutationInterceptorFactory {
    /** Names a file with one {@code path:line} a line. */
    static final String PROPERTY = "offshoot.lines";

    @Override
    public MutationInterceptor createInterceptor(InterceptorParameters parameters) {
        try {
            return new Filter(Set.copyOf(Files.readAllLines(Path.of(System.getProperty(PROPERTY)))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Feature provides() {
        return Feature.named("wantedlines").withOnByDefault(true).withDescription(description());
    }

    @Override
    public String description() {
        return "Mutates only the listed lines";
    }

    static String placeOf(String className, String fileName, int line) {
        return className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/') + fileName + ":" + line;
    }

    private record Filter(Set<String> places) implements MutationInterceptor {
        @Override
        public InterceptorType type() {
            return InterceptorType.FILTER;
        }

        @Override
        public void begin(ClassTree type) {}

        @Override
        public Collection<MutationDetails> intercept(Collection<MutationDetails> mutants, Mutater mutater) {
            return mutants.stream()
                    .filter(mutant -> places.contains(
                            placeOf(mutant.getClassName().asJavaName(), mutant.getFilename(), mutant.getLineNumber())))
                    .toList();
        }

        @Override
        public void end() {}
    }
}
