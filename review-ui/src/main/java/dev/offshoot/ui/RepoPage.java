package dev.offshoot.ui;

import java.util.List;

public record RepoPage(RepoLink repo, List<Row> reviews, List<Row> runs, String gitUrl) implements Page {}
