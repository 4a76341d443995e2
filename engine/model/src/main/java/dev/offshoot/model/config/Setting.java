package dev.offshoot.model.config;

import java.util.List;
import java.util.stream.Stream;

/** One thing that {@code .offshoot.yml} can set. */
public sealed interface Setting permits Limit, Filter {
    /** Its name in the file. */
    String key();

    /** Its name on a page. */
    String title();

    String help();

    static List<Setting> all() {
        return Stream.<Setting>concat(Stream.of(Limit.values()), Stream.of(Filter.values()))
                .toList();
    }
}
