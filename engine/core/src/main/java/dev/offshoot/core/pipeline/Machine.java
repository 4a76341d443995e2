package dev.offshoot.core.pipeline;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.detect.Builder;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.LongSupplier;

/**
 * What a run takes from the machine that it is on.
 *
 * @param temporaryFolder where its scratch folder goes
 */
public record Machine(Sandbox sandbox, Map<String, String> environment, Path temporaryFolder, LongSupplier nanoClock) {
    Builder.Site site(Path scratch, Path out, Cache cache, Progress progress) {
        return new Builder.Site(sandbox, environment, scratch, OutputFolder.logsIn(out), cache, progress);
    }
}
