package dev.offshoot.service.ops;

import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.config.ServiceOptions;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Meets every request before sessions and logins do: it answers probes, and refuses what is past a limit. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class FrontDoor extends OncePerRequestFilter {
    private static final Logger LOG = LoggerFactory.getLogger(FrontDoor.class);
    private static final int LARGEST_BODY = 2 << 20;

    private final Probes probes;
    private final Metrics metrics;
    private final RateLimit rate;
    private final boolean serves;

    FrontDoor(Probes probes, Metrics metrics, ServiceOptions options, Clock clock) {
        this.probes = probes;
        this.metrics = metrics;
        rate = new RateLimit(options.number("OFFSHOOT_REQUESTS_PER_MINUTE", 6_000, 100_000_000), clock);
        serves = options.role().serves();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<PlainReply> probe = probes.answer(request);
        if (probe.isPresent()) {
            probe.get().send(request, response);
            return;
        }
        String part = Stream.of("hooks", "git", "api", "assets", "node")
                .filter(name -> request.getServletPath().equals("/" + name)
                        || request.getServletPath().startsWith("/" + name + "/"))
                .findFirst()
                .orElse("pages");
        long start = System.nanoTime();
        int status = HttpStatus.INTERNAL_SERVER_ERROR.value();
        try {
            Optional<PlainReply> refusal = refusal(part, request, response);
            if (refusal.isPresent()) {
                refusal.get().send(request, response);
            } else {
                pass(request, response, chain);
            }
            status = response.getStatus();
        } finally {
            metrics.answered(part, status, Duration.ofNanos(System.nanoTime() - start));
        }
    }

    private Optional<PlainReply> refusal(String part, HttpServletRequest request, HttpServletResponse response) {
        if (!serves) {
            return refuse(HttpStatus.NOT_FOUND, "This is a worker. It has only /health, /ready and /metrics.");
        }
        // A forge sends every repository's webhooks from a few addresses, and may never send a refused one again.
        long wait = part.matches("hooks|assets") ? 0 : rate.secondsToWait(request.getRemoteAddr());
        if (wait > 0) {
            response.setHeader("Retry-After", String.valueOf(wait));
            return refuse(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "An address may send " + rate.perMinute() + " requests a minute. Try again in " + wait + " s.");
        }
        // Webhooks and pushes have limits of their own.
        if (part.matches("hooks|git")) {
            return Optional.empty();
        }
        if (request.getHeader("Transfer-Encoding") != null) {
            return refuse(HttpStatus.LENGTH_REQUIRED, "Send the body with a Content-Length.");
        }
        return request.getContentLengthLong() > LARGEST_BODY
                ? refuse(HttpStatus.CONTENT_TOO_LARGE, "A request may hold 2 MB. Go back, and shorten what you typed.")
                : Optional.empty();
    }

    private static Optional<PlainReply> refuse(HttpStatus status, String why) {
        return Optional.of(new PlainReply(status, why));
    }

    private static void pass(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            chain.doFilter(request, response);
        } catch (ServletException | RuntimeException e) {
            if (!PutOffException.isDatabaseOutage(e) || response.isCommitted()) {
                throw e;
            }
            LOG.warn("A request was refused, since the database is not answering: {}", e.getMessage());
            response.reset();
            response.setHeader("Retry-After", "10");
            new PlainReply(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "The database is not answering. Send this again in a minute; in a browser, reload the page.")
                    .send(request, response);
        }
    }
}
