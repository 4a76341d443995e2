package dev.offshoot.ui;

import java.util.List;

/**
 * A repository's settings.
 *
 * @param file where its {@code .offshoot.yml} stands, in a sentence
 * @param gateWarning empty when merges wait for the review
 */
public record SettingsPage(
        RepoLink repo,
        List<SettingField> fields,
        String file,
        List<String> fileProblems,
        boolean sign,
        boolean signOff,
        boolean trusted,
        boolean saved,
        boolean paused,
        String gateWarning)
        implements Page {}
