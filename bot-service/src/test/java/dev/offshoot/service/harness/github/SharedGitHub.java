package dev.offshoot.service.harness.github;

import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives tests one stand-in for GitHub and one service that is connected to it, started once. */
public final class SharedGitHub implements ParameterResolver {
    public record Connected(GitHubHost github, TestService service) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            try (github) {
                service.close();
            }
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType().equals(Connected.class);
    }

    @Override
    public Connected resolveParameter(ParameterContext parameter, ExtensionContext context) {
        ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
        try {
            if (store.get(Connected.class) == null) {
                GitHubHost github = new GitHubHost();
                store.put(Connected.class, new Connected(github, TestService.connectedTo(github)));
            }
            return store.get(Connected.class, Connected.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
