package dev.offshoot.worker.runner;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Invokes a Jupiter shell's entry once a candidate, asking for each only when the one before has finished. */
public final class CandidateStream implements TestTemplateInvocationContextProvider {
    private static final TestTemplateInvocationContext INVOCATION = new TestTemplateInvocationContext() {};

    // Jupiter makes the extension itself, so there is no constructor to pass this to.
    private static volatile BooleanSupplier beginNext = () -> false;

    static void feedFrom(BooleanSupplier source) {
        beginNext = source;
    }

    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return true;
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        return StreamSupport.stream(
                new Spliterators.AbstractSpliterator<TestTemplateInvocationContext>(
                        Long.MAX_VALUE, Spliterator.ORDERED) {
                    @Override
                    public boolean tryAdvance(Consumer<? super TestTemplateInvocationContext> invoke) {
                        boolean more = beginNext.getAsBoolean();
                        if (more) {
                            invoke.accept(INVOCATION);
                        }
                        return more;
                    }
                },
                false);
    }
}
