package dev.offshoot.ui;

import java.util.List;

public record HomePage(List<Row> reviews, List<Row> repos, String gitUrl) implements Page {}
