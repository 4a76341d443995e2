package dev.offshoot.ui;

/** All that one page shows. */
public sealed interface Page
        permits CeilingsPage,
                ErrorPage,
                GitHubAppPage,
                GitHubSetupPage,
                HomePage,
                InsightsPage,
                LoginPage,
                RepoPage,
                ReviewPage,
                RunPage,
                SettingsPage,
                SilencedPage,
                SourcePage,
                TokensPage {}
