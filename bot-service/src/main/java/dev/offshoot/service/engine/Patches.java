package dev.offshoot.service.engine;

import dev.offshoot.model.Patch;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.Variant;
import dev.offshoot.service.git.Mirror;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Renders a report against the repository's own bytes. The engine's patch.diff is never used. */
public final class Patches {

    private Patches() {}

    public static Patch of(Mirror mirror, Report report, Map<String, Variant> variants) throws IOException {
        Map<String, byte[]> originals = new HashMap<>();
        for (TestFile file : report.files()) {
            mirror.read(report.head(), file.path()).ifPresent(bytes -> originals.put(file.path(), bytes));
        }
        return Patch.of(report.files(), report.tests(), originals, variants);
    }
}
