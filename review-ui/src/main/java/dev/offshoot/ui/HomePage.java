package dev.offshoot.ui;

import java.util.List;

/** Only the operator is shown how to add a repository. */
public record HomePage(List<Row> reviews, List<Row> repos, boolean operator, String gitUrl) implements Page {}
