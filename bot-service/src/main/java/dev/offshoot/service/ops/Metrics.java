package dev.offshoot.service.ops;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.engine.EngineProcesses;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The figures for Prometheus. Those of the queues are read from the database, and are the same on every node. */
@Component
class Metrics {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final JdbcTemplate jdbc;
    private final Clock clock;
    private volatile boolean databaseAnswers;

    private record Queue(String rows, String since) {}

    Metrics(JdbcTemplate jdbc, DataFolder data, EngineProcesses engines, ServiceOptions options, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
        Map.of(
                        "runs",
                        new Queue("run where status = 'QUEUED' and held_for is null", "coalesce(ready_at, queued_at)"),
                        "held",
                        new Queue("run where status = 'QUEUED' and held_for is not null", "queued_at"),
                        "running",
                        new Queue("run where status = 'RUNNING'", "started_at"),
                        "reviews",
                        new Queue(
                                "review where state in ('DRAFTING', 'VERIFYING', 'FINISHING', 'CLOSING') and not blocked",
                                "changed_at"),
                        "webhooks",
                        new Queue("delivery where waiting = true", "received_at"))
                .forEach(this::watch);
        gauge("offshoot.database.up", "Whether the database answers", () -> databaseAnswers ? 1 : 0);
        gauge("offshoot.disk.free.bytes", "Room on the data folder's disk", () -> freeBytes(data));
        if (options.role().works()) {
            gauge("offshoot.engines.running", "Engine processes on this node", engines::running);
            gauge("offshoot.jobs.capacity", "Branches that this node can work on at once", options::jobs);
            gauge(
                    "offshoot.sandbox.up",
                    "Whether builds run in the sandbox",
                    () -> engines.whyNoSandbox().isEmpty() ? 1 : 0);
        }
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        new ProcessorMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
    }

    String scrape(boolean withDatabase) {
        databaseAnswers = withDatabase;
        return registry.scrape();
    }

    void answered(String part, int status, Duration time) {
        Timer.builder("offshoot.http.requests")
                .tags("part", part, "status", String.valueOf(status))
                .register(registry)
                .record(time);
    }

    private void watch(String name, Queue queue) {
        Gauge.builder("offshoot.queue.depth", () -> databaseAnswers ? depth(queue) : Double.NaN)
                .description("How many wait")
                .tag("queue", name)
                .register(registry);
        Gauge.builder("offshoot.queue.age.seconds", () -> databaseAnswers ? age(queue) : Double.NaN)
                .description("How long the oldest has waited")
                .tag("queue", name)
                .register(registry);
    }

    private double depth(Queue queue) {
        return Objects.requireNonNullElse(
                jdbc.queryForObject("select count(*) from " + queue.rows(), Double.class), 0.0);
    }

    private double age(Queue queue) {
        OffsetDateTime oldest =
                jdbc.queryForObject("select min(" + queue.since() + ") from " + queue.rows(), OffsetDateTime.class);
        return oldest == null
                ? 0
                : Math.max(
                        0,
                        Duration.between(oldest, clock.instant().atOffset(ZoneOffset.UTC))
                                        .toMillis()
                                / 1000.0);
    }

    private void gauge(String name, String description, DoubleSupplier value) {
        Gauge.builder(name, value::getAsDouble).description(description).register(registry);
    }

    private static double freeBytes(DataFolder data) {
        try {
            return (double) data.freeBytes();
        } catch (IOException e) {
            return Double.NaN;
        }
    }
}
