package dev.offshoot.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A repository.
 *
 * @param address of this very page
 * @param gitUrl empty unless the service hosts it
 * @param halt why nothing runs
 * @param fileProblems the mistakes in its {@code .offshoot.yml}
 * @param older the address of the runs before these; empty if there are none
 */
public record RepoPage(
        RepoLink repo,
        String address,
        List<Row> reviews,
        List<Row> runs,
        String older,
        String gitUrl,
        @Nullable Link onForge,
        @Nullable Badge halt,
        List<String> fileProblems)
        implements Page {}
