package dev.offshoot.service.load;

import dev.offshoot.service.config.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Run by bot-service/benchmark. It fails if anything is lost or doubled; times and memory it only reports. */
class LoadBenchmark {
    @Test
    void loadAndFaults() throws IOException, InterruptedException {
        Path folder = Path.of("target/load").toAbsolutePath();
        DataFolder.discard(folder);
        List<String> lines = new ArrayList<>();
        Consumer<String> results = line -> {
            lines.add(line);
            System.out.println(line);
        };
        String parts = System.getProperty("parts", "webhooks,faults");
        try (Fleet fleet = new Fleet(folder)) {
            if (parts.contains("webhooks")) {
                new WebhookLoad(fleet).measure(results);
            }
            if (parts.contains("faults")) {
                new FaultLoad(fleet, Long.getLong("seed", 0)).measure(results);
                new MemoryLoad(fleet).measure(results);
            }
        } finally {
            Files.write(folder.resolve("results.txt"), lines);
        }
    }
}
