package dev.offshoot.cli;

import java.util.Optional;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Makes properties repeat their cases. {@code -Dtries=N} and {@code -Dseed=N} ask for more, and for others. */
final class Fuzzing implements AroundPropertyHook {
    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        context.attributes().setSeed(System.getProperty("seed", "1"));
        // The generators hold the edges already, and jqwik is slow to list its own.
        context.attributes().setEdgeCases(EdgeCasesMode.NONE);
        Optional.ofNullable(Integer.getInteger("tries")).ifPresent(context.attributes()::setTries);
        return property.execute();
    }
}
