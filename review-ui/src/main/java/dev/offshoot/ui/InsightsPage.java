package dev.offshoot.ui;

import java.util.List;

/** What the bot has done for a repository; every chart has the same periods. */
public record InsightsPage(RepoLink repo, boolean monthly, List<Bars> charts) implements Page {}
