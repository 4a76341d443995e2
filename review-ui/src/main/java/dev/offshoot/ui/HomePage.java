package dev.offshoot.ui;

import java.util.List;

/** Only the operator is shown how to add a repository. */
public record HomePage(List<Row> mine, List<Row> others, List<Row> repos, String gitUrl) implements Page {}
