package dev.offshoot.ui;

import java.util.List;

public record SourcePage(RepoLink repo, String path, List<Line> lines) implements Page {}
