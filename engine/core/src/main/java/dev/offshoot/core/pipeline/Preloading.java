package dev.offshoot.core.pipeline;

import dev.offshoot.core.problem.SideBySide;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.symbolic.Concolic;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Loads javac and the solver, which need nothing of the project, before the search has to wait for them. */
final class Preloading {
    private static final AtomicBoolean BEGUN = new AtomicBoolean();

    private static final String SOURCE = """
            import java.util.*;
            class Sample {
                @Deprecated
                Object run(String name) throws Exception {
                    List<Integer> lengths = new ArrayList<>(Arrays.asList(1, name.length()));
                    try (java.io.Reader reader = new java.io.StringReader(name + 1)) {
                        lengths.removeIf(length -> length > 2);
                    }
                    return new Object() {};
                }
            }
            """;

    private Preloading() {}

    /** Once in a JVM. Whatever goes wrong will do so again where it matters, and be reported there. */
    static void begin() {
        if (!BEGUN.getAndSet(true)) {
            var unused = SideBySide.begin("preloading", () -> {
                Concolic.loadSolver();
                try (var javac = new Javac(List.of(), List.of())) {
                    return javac.compile(List.of(new Javac.Unit(SOURCE)));
                }
            });
        }
    }
}
