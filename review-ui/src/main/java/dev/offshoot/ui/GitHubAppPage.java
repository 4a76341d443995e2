package dev.offshoot.ui;

/**
 * The GitHub App that is connected.
 *
 * @param problem why GitHub did not confirm it; empty if it did
 */
public record GitHubAppPage(String host, String appId, String installUrl, String problem) implements Page {}
