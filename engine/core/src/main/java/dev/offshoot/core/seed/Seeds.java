package dev.offshoot.core.seed;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.problem.Faults;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The lifted tests of all hosts, and for each goal those to start from. */
public final class Seeds {
    private final Hosts hosts;
    private final Nearest nearest;
    private final Ids ids;
    private final Faults faults;
    private final Map<String, List<Driver>> lifted = new LinkedHashMap<>();
    private final Map<Host, Fixture> fixtures = new HashMap<>();
    private final Map<Host, Map<String, SeedTest>> tests = new HashMap<>();

    public Seeds(Hosts hosts, Nearest nearest, Ids ids, Faults faults) {
        this.faults = faults;
        this.hosts = hosts;
        this.nearest = nearest;
        this.ids = ids;
    }

    public Hosts hosts() {
        return hosts;
    }

    /** Nearest first. A seed that serves several goals is the same object each time. */
    public List<Driver> nearest(Goal goal) {
        return nearest.testsFor(goal).stream()
                .flatMap(run -> hosts.named(run.className()).stream()
                        .flatMap(host -> lift(host, run.methodName(), run.invocation()).stream()))
                .toList();
    }

    /** Every test and every set-up of the hosts, as a stock of expressions. */
    public Stream<Driver> all() {
        return hosts.all().stream()
                .flatMap(host -> Stream.concat(
                        Stream.of(fixtureOf(host).driver()),
                        testsOf(host).keySet().stream().flatMap(name -> lift(host, name, 0).stream())));
    }

    public Fixture fixtureOf(Host host) {
        return fixtures.computeIfAbsent(
                host,
                key -> faults.attempt(
                        "a set-up",
                        () -> Lifter.liftFixture(hosts.attribution(), key, ids),
                        new Fixture(Driver.empty(key), Map.of())));
    }

    private Map<String, SeedTest> testsOf(Host host) {
        return tests.computeIfAbsent(host, hosts::testsOf);
    }

    private List<Driver> lift(Host host, String name, int row) {
        SeedTest seed = testsOf(host).get(name);
        return seed == null
                ? List.of()
                : lifted.computeIfAbsent(
                        host.className() + "#" + name + "#" + row,
                        key -> faults.attempt(
                                "a seed", () -> Lifter.lift(hosts.attribution(), host, seed, row, ids), List.of()));
    }
}
