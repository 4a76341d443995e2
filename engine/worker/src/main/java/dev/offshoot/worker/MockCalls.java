package dev.offshoot.worker;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a template observes of a Mockito mock. The project's Mockito is reached by reflection, whatever its version. */
public final class MockCalls {
    private MockCalls() {}

    /** For each call that no stub answered: the method's name, then its arguments. */
    public static List<List<@Nullable Object>> on(Object mock) {
        List<List<@Nullable Object>> calls = new ArrayList<>();
        try {
            ClassLoader loader = ClassLoader.getSystemClassLoader();
            Class<?> invocation = loader.loadClass("org.mockito.invocation.Invocation");
            Object details = loader.loadClass("org.mockito.Mockito")
                    .getMethod("mockingDetails", Object.class)
                    .invoke(null, mock);
            Method invocations = loader.loadClass("org.mockito.MockingDetails").getMethod("getInvocations");
            for (Object each : (Collection<?>) invocations.invoke(details)) {
                if (invocation.getMethod("stubInfo").invoke(each) == null) {
                    List<@Nullable Object> call = new ArrayList<>();
                    call.add(((Method) invocation.getMethod("getMethod").invoke(each)).getName());
                    call.addAll(Arrays.asList(
                            (Object[]) invocation.getMethod("getArguments").invoke(each)));
                    calls.add(call);
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Not a mock that Mockito can tell about", e);
        }
        return calls;
    }
}
