package dev.offshoot.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A repository; {@code gitUrl} is empty unless the service hosts it, and {@code halt} says why nothing runs. */
public record RepoPage(
        RepoLink repo,
        List<Row> reviews,
        List<Row> runs,
        String gitUrl,
        @Nullable Link onForge,
        @Nullable Badge halt) implements Page {}
