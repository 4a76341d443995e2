package dev.offshoot.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One test method that the patch adds.
 *
 * @param path the {@link TestFile} that it goes into
 * @param className the binary name of the class that holds it
 * @param afterLine the line of the unpatched file that it follows, after one blank line
 * @param source its whole lines, indented, with the true values, joined by {@code \n}
 * @param seed the test it was cloned from; null when it was written from nothing
 * @param edits how it differs from the seed, in words that do not give an expected value away
 * @param goals the ids of the goals that it covers
 */
public record NewTest(
        String id,
        String path,
        String className,
        String name,
        Framework framework,
        int afterLine,
        String source,
        List<Import> imports,
        List<ExpectedValue> values,
        @Nullable Seed seed,
        List<String> edits,
        List<String> goals) {}
