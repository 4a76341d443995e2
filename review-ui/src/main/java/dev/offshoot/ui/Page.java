package dev.offshoot.ui;

/** All that one page shows. */
public sealed interface Page
        permits ErrorPage, HomePage, LoginPage, RepoPage, ReviewPage, RunPage, SettingsPage, SourcePage {}
