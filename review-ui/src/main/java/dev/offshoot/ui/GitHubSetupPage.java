package dev.offshoot.ui;

/**
 * The offer to create a GitHub App.
 *
 * @param serviceUrl where GitHub will look for the service
 * @param organization the App's owner; empty for the visitor's own account
 * @param action where the manifest is posted; empty until an owner is chosen
 */
public record GitHubSetupPage(
        String host, String serviceUrl, String organization, String action, String manifest, String problem)
        implements Page {

    public boolean isLocal() {
        return serviceUrl.matches("https?://(localhost|127\\.[0-9.]+|\\[[0:]+1])([:/].*)?");
    }
}
