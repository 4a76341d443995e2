package dev.offshoot.service.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives tests one {@link TestService} on H2, started once, with a clean script for each. */
public final class SharedService implements ParameterResolver {

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType().equals(TestService.class);
    }

    @Override
    public TestService resolveParameter(ParameterContext parameter, ExtensionContext context) {
        ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
        try {
            if (store.get(TestService.class) == null) {
                store.put(TestService.class, new TestService(null));
            }
            TestService service = store.get(TestService.class, TestService.class);
            service.startAfresh();
            return service;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
