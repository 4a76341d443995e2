package dev.offshoot.worker.run;

import dev.offshoot.worker.guard.ThreadCensus;
import dev.offshoot.worker.runner.Runners;
import dev.offshoot.worker.wire.Outbox;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What lasts from one request to the next. */
public final class Lab {
    /** Enough for any ordinary unit test, and gone in milliseconds even in a loop that builds strings. */
    private static final long USUAL_FUEL = 100_000;

    /** For a template's first run, when nothing is known of what it needs. */
    private static final long FIRST_FUEL = 50_000_000;

    private static final int FUEL_HEADROOM = 8;

    final Outbox outbox;
    final Sensors sensors;
    final Failures failures;
    final Runners runners = new Runners();
    final ThreadCensus threads = new ThreadCensus();
    final Gauges gauges = new Gauges();
    final Watchdog watchdog;
    private final Map<String, Long> fuelByTemplate = new HashMap<>();

    /** {@code productClasses} are internal names. */
    public Lab(Outbox outbox, Sensors sensors, Set<String> productClasses) {
        this.outbox = outbox;
        this.sensors = sensors;
        failures = new Failures(productClasses);
        watchdog = new Watchdog(outbox, gauges, sensors.slowdown());
    }

    long fuelFor(ProbeRequest probe) {
        return fuelByTemplate.getOrDefault(probe.template(), FIRST_FUEL);
    }

    /** Only a template's first run counts: were every run to, each runaway could buy the next a longer one. */
    void noteFuelNeeded(ProbeRequest probe, long needed) {
        fuelByTemplate.putIfAbsent(probe.template(), Math.max(USUAL_FUEL, FUEL_HEADROOM * needed));
    }
}
