package dev.offshoot.service;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Screen;
import dev.offshoot.service.harness.ScriptedReports;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.jdbc.core.JdbcTemplate;

/** How a review of 200 values answers, against one of 8. It runs only by name; docs/results.md has the command. */
@ExtendWith(Screen.Resolver.class)
class ReviewBenchmark extends Story {
    private static final int LOADS = 9;
    private static final int KEYS = 7;
    /** From a key to the end of the frame that shows the next test. */
    private static final String TIME_A_KEY = """
            async () => {
              await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
              const start = performance.now();
              document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key: 'y', bubbles: true}));
              await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
              return performance.now() - start;
            }""";

    @Test
    void compare(Screen screen) throws IOException {
        screen.logIn("/", service.password());
        Map<Integer, String> reviews = Map.of(8, open(8), 200, open(200));
        Map<String, List<Double>> millis = new TreeMap<>();
        for (int load = 0; load < LOADS; load++) {
            reviews.forEach((size, address) -> {
                service.component(JdbcTemplate.class).update("delete from saved_answers");
                screen.open(address).see("0 of " + size + " answered");
                BiConsumer<String, String> measure =
                        (what, script) -> millis.computeIfAbsent(what + size, any -> new ArrayList<>())
                                .add(((Number) screen.page().evaluate(script)).doubleValue());
                measure.accept("load", "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd");
                IntStream.range(0, KEYS).forEach(key -> measure.accept("key", TIME_A_KEY));
                screen.see(KEYS + " of " + size + " answered").see("Saved");
                measure.accept("save", "performance.getEntriesByType('resource').at(-1).duration");
            });
        }
        for (String what : List.of("load", "key", "save")) {
            double small = median(millis.get(what + 8));
            double large = median(millis.get(what + 200));
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.0f ms with 8 values, %.0f ms with 200, ratio %.2f%n",
                    what,
                    small,
                    large,
                    large / small);
        }
    }

    private String open(int values) throws IOException {
        Clone repository = service.sample().configure("max-tests: 200\nmax-values: 200\nmax-lines: 2000");
        service.tellEngine("report", ScriptedReports.many(values));
        repository.push("main");
        return "/reviews/" + service.review(repository).id();
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
