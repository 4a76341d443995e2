package dev.offshoot.core.pipeline;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.OffshootException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the user wants the cache.
 *
 * @param folder one for this repository alone, wherever that is checked out; null for the user's own
 */
public record CacheChoice(boolean on, @Nullable Path folder) {
    public static final CacheChoice OFF = new CacheChoice(false, null);

    Cache open(Revisions revisions, Map<String, String> environment) {
        if (!on) {
            return Cache.NONE;
        }
        if (folder == null) {
            return Cache.in(
                    Cache.usualFolder(environment), revisions.directory().toString());
        }
        if (!(folder.toFile().mkdirs() || Files.isDirectory(folder)) || !Files.isWritable(folder)) {
            throw OffshootException.usage(
                    "Cannot write to the folder " + folder + ": give another with --cache, or --no-cache.");
        }
        return Cache.in(folder, "");
    }
}
