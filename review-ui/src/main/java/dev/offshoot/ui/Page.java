package dev.offshoot.ui;

/** All that one page shows. */
public sealed interface Page
        permits ErrorPage,
                GitHubAppPage,
                GitHubSetupPage,
                HomePage,
                LoginPage,
                RepoPage,
                ReviewPage,
                RunPage,
                SettingsPage,
                SourcePage {}
