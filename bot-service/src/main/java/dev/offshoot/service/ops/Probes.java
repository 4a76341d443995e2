package dev.offshoot.service.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.engine.EngineProcesses;
import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The routes that an orchestrator and Prometheus ask. */
@Component
record Probes(
        DataSource database,
        Disk disk,
        EngineProcesses engines,
        ApplicationAvailability availability,
        Metrics metrics,
        ServiceOptions options) {
    private static final int DATABASE_SECONDS = 2;

    /** Empty if the request is for something else. */
    Optional<PlainReply> answer(HttpServletRequest request) {
        return switch (request.getRequestURI()) {
            case "/health" -> Optional.of(new PlainReply(HttpStatus.OK, "Alive."));
            case "/ready" -> Optional.of(readiness());
            case "/metrics" -> Optional.of(metricsFor(request));
            default -> Optional.empty();
        };
    }

    /** One at a time, like the metrics: neither is rate limited, and they must not take the pool from the rest. */
    private synchronized PlainReply readiness() {
        if (engines.isStopping() || availability.getReadinessState() != ReadinessState.ACCEPTING_TRAFFIC) {
            return new PlainReply(HttpStatus.SERVICE_UNAVAILABLE, "Starting or stopping.");
        }
        if (!databaseAnswers()) {
            return new PlainReply(HttpStatus.SERVICE_UNAVAILABLE, "The database is not answering.");
        }
        // Pages and webhooks need no disk.
        if (!options.role().serves() && disk.isFull()) {
            return new PlainReply(HttpStatus.SERVICE_UNAVAILABLE, "The data folder's disk is full.");
        }
        return new PlainReply(HttpStatus.OK, "Ready.");
    }

    private synchronized PlainReply metricsFor(HttpServletRequest request) {
        String token = options.text("OFFSHOOT_METRICS_TOKEN");
        byte[] given = String.valueOf(request.getHeader("Authorization")).getBytes(UTF_8);
        return token.isEmpty() || MessageDigest.isEqual(("Bearer " + token).getBytes(UTF_8), given)
                ? new PlainReply(HttpStatus.OK, metrics.scrape(databaseAnswers()))
                : new PlainReply(
                        HttpStatus.UNAUTHORIZED, "Send OFFSHOOT_METRICS_TOKEN as Authorization: Bearer TOKEN.");
    }

    private boolean databaseAnswers() {
        try (Connection connection = database.getConnection()) {
            return connection.isValid(DATABASE_SECONDS);
        } catch (SQLException e) {
            return false;
        }
    }
}
