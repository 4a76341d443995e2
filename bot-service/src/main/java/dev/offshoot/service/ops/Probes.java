package dev.offshoot.service.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.engine.EngineProcesses;
import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.util.Optional;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The routes that an orchestrator and Prometheus ask. */
@Component
record Probes(
        DatabasePulse database,
        Disk disk,
        EngineProcesses engines,
        ApplicationAvailability availability,
        Metrics metrics,
        ServiceOptions options) {

    /** Empty if the request is for something else. */
    Optional<PlainReply> answer(HttpServletRequest request) {
        return switch (request.getRequestURI()) {
            case "/health" -> Optional.of(new PlainReply(HttpStatus.OK, "Alive."));
            case "/ready" -> Optional.of(readiness());
            case "/metrics" -> Optional.of(metricsFor(request));
            default -> Optional.empty();
        };
    }

    private PlainReply readiness() {
        if (engines.isStopping() || availability.getReadinessState() != ReadinessState.ACCEPTING_TRAFFIC) {
            return new PlainReply(HttpStatus.SERVICE_UNAVAILABLE, "Starting or stopping.");
        }
        if (!database.answers()) {
            return new PlainReply(HttpStatus.SERVICE_UNAVAILABLE, "The database is not answering.");
        }
        // Pages and webhooks need no disk.
        if (!options.role().serves() && disk.isFull()) {
            return new PlainReply(HttpStatus.SERVICE_UNAVAILABLE, "The data folder's disk is full.");
        }
        return new PlainReply(HttpStatus.OK, "Ready.");
    }

    /** One at a time: it is not rate limited, and must not take the pool from the rest. */
    private synchronized PlainReply metricsFor(HttpServletRequest request) {
        String token = options.text("OFFSHOOT_METRICS_TOKEN");
        byte[] given = String.valueOf(request.getHeader("Authorization")).getBytes(UTF_8);
        return token.isEmpty() || MessageDigest.isEqual(("Bearer " + token).getBytes(UTF_8), given)
                ? new PlainReply(HttpStatus.OK, metrics.scrape(database.answers()))
                : new PlainReply(
                        HttpStatus.UNAUTHORIZED, "Send OFFSHOOT_METRICS_TOKEN as Authorization: Bearer TOKEN.");
    }
}
