package dev.offshoot.core.template;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Candidate;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.execution.Status;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.source.Javac;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns drivers into candidates that a worker can run. A driver that differs only in its values is not compiled again. */
public final class Lab implements AutoCloseable {
    private final TemplateCompiler compiler;
    private final List<Javac> javacs;
    private final Worker worker;
    private final Faults faults;
    private final ExecutorService compilerThread = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "offshoot-javac");
        thread.setDaemon(true);
        return thread;
    });

    private final Map<String, Compiled> compiled = new ConcurrentHashMap<>();

    /** @param javacs with the worker's hooks on their class path; it closes them */
    public Lab(List<Javac> javacs, Path shells, Worker worker, Faults faults) {
        this.faults = faults;
        this.javacs = javacs;
        this.compiler = new TemplateCompiler(javacs, shells);
        this.worker = worker;
    }

    /** Drivers on their way through the compiler. */
    public static final class Batch {
        private final List<Driver> drivers;
        private final CompletableFuture<List<Compiled>> results;

        private Batch(List<Driver> drivers, CompletableFuture<List<Compiled>> results) {
            this.drivers = drivers;
            this.results = results;
        }

        /** Waits for the compiler. Empty for a driver that does not compile. */
        public Optional<Candidate> candidate(int index) {
            return candidateOf(drivers.get(index), results.join().get(index));
        }

        /** Spares the compiler the work, if it has not begun. */
        public void cancel() {
            results.cancel(false);
        }

        /** The statements of a driver that do not compile. */
        public Set<Integer> faultyStatements(int index) {
            return results.join().get(index) instanceof Compiled.Refused refused ? refused.statements() : Set.of();
        }

        /** Waits for the compiler, and tells whether it finished in time. */
        public boolean isReadyBy(Deadline deadline) {
            return results.thenApply(done -> true)
                    .completeOnTimeout(false, deadline.remaining().toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    public Faults faults() {
        return faults;
    }

    public Worker worker() {
        return worker;
    }

    /** Equal for drivers that differ only in their values. */
    public static String codeOf(Driver driver) {
        return Template.of(driver).key();
    }

    /** Equal for drivers that would run the same code on the same values. */
    public static String fingerprint(Driver driver) {
        return codeOf(driver) + driver.values();
    }

    /** Returns at once, so that the caller can run one batch while the next compiles. */
    public Batch compile(List<Driver> drivers) {
        List<Template> templates = drivers.stream().map(Template::of).toList();
        return new Batch(drivers, CompletableFuture.supplyAsync(() -> compileNew(templates), compilerThread));
    }

    /** Runs each driver once. Empty for one that does not compile, or that the deadline cut off. */
    public List<Optional<Trial>> run(List<Driver> drivers, Deadline deadline) {
        return deadline.expired()
                ? Collections.nCopies(drivers.size(), Optional.empty())
                : run(compile(drivers), worker, deadline);
    }

    /** Like {@link #run}, for drivers that have run before with other values: it does not wait for the compiler. */
    public List<Optional<Trial>> runCompiled(List<Driver> drivers, Worker on, Deadline deadline) {
        List<Compiled> known = drivers.stream()
                .map(driver -> compiled.getOrDefault(codeOf(driver), Compiled.Refused.WHOLE))
                .toList();
        return run(new Batch(drivers, CompletableFuture.completedFuture(known)), on, deadline);
    }

    /** Runs the drivers of many owners in one batch, and gives each its trials. Owners are told apart by identity. */
    public <T> IdentityHashMap<T, List<Trial>> runEach(
            List<T> owners, Function<T, List<Driver>> driversOf, Deadline deadline) {
        List<T> ownerOf = new ArrayList<>();
        List<Driver> drivers = new ArrayList<>();
        for (T owner : owners) {
            for (Driver driver :
                    faults.attempt("a step of polishing", () -> driversOf.apply(owner), List.<Driver>of())) {
                ownerOf.add(owner);
                drivers.add(driver);
            }
        }
        List<Optional<Trial>> results = run(drivers, deadline);
        IdentityHashMap<T, List<Trial>> trials = new IdentityHashMap<>();
        for (int i = 0; i < results.size(); i++) {
            results.get(i).ifPresent(trials.computeIfAbsent(ownerOf.get(i), owner -> new ArrayList<>())::add);
        }
        return trials;
    }

    /** Runs drivers again, each against a mutant. A run that was lost, or that the deadline cut off, is left out. */
    public List<Duel.Result> runAgainst(List<Duel> duels, Deadline deadline) {
        IdentityHashMap<Driver, Optional<Candidate>> candidates = new IdentityHashMap<>();
        List<Map.Entry<Duel, Candidate>> plan = duels.stream()
                .flatMap(duel -> candidates.computeIfAbsent(duel.trial().driver(), this::knownCandidate).stream()
                        .map(candidate -> Map.entry(duel, candidate.against(duel.mutant()))))
                .sorted(Comparator.comparing(entry -> entry.getValue().shellClass()))
                .toList();
        List<Outcome> outcomes =
                worker.run(plan.stream().map(Map.Entry::getValue).toList(), deadline);
        return IntStream.range(0, outcomes.size())
                .filter(i -> outcomes.get(i).status() != Status.LOST)
                .mapToObj(i -> new Duel.Result(plan.get(i).getKey(), outcomes.get(i)))
                .toList();
    }

    /** Runs the duels of many owners in one batch. Owners are told apart by identity. */
    public <T> IdentityHashMap<T, List<Duel.Result>> runAgainstEach(
            List<T> owners, Function<T, Stream<Duel>> duelsOf, Deadline deadline) {
        IdentityHashMap<Duel, T> ownerOf = new IdentityHashMap<>();
        List<Duel> duels = new ArrayList<>();
        for (T owner : owners) {
            for (Duel duel : duelsOf.apply(owner).toList()) {
                ownerOf.put(duel, owner);
                duels.add(duel);
            }
        }
        IdentityHashMap<T, List<Duel.Result>> results = new IdentityHashMap<>();
        runAgainst(duels, deadline)
                .forEach(result -> results.computeIfAbsent(ownerOf.get(result.duel()), owner -> new ArrayList<>())
                        .add(result));
        return results;
    }

    private Optional<Candidate> knownCandidate(Driver driver) {
        return candidateOf(driver, compiled.getOrDefault(codeOf(driver), Compiled.Refused.WHOLE));
    }

    private static Optional<Candidate> candidateOf(Driver driver, Compiled result) {
        return result instanceof Compiled.Method method
                ? Optional.of(new Candidate(
                        method.shellClass(), driver.host().framework(), method.name(), driver.values(), driver.size()))
                : Optional.empty();
    }

    private static List<Optional<Trial>> run(Batch batch, Worker on, Deadline deadline) {
        List<Integer> order = runOrder(batch, deadline);
        List<Outcome> outcomes = on.run(
                order.stream()
                        .map(index -> batch.candidate(index).orElseThrow())
                        .toList(),
                deadline);
        List<Optional<Trial>> trials = new ArrayList<>(Collections.nCopies(batch.drivers.size(), Optional.empty()));
        for (int i = 0; i < outcomes.size(); i++) {
            trials.set(order.get(i), Optional.of(new Trial(batch.drivers.get(order.get(i)), outcomes.get(i))));
        }
        return trials;
    }

    /** The drivers that compiled in time, those of one shell together: a shell's class-level set-up then runs once. */
    public static List<Integer> runOrder(Batch batch, Deadline deadline) {
        return IntStream.range(0, batch.isReadyBy(deadline) ? batch.drivers.size() : 0)
                .filter(index -> batch.candidate(index).isPresent())
                .boxed()
                .sorted(Comparator.comparing(
                        index -> batch.candidate(index).orElseThrow().shellClass()))
                .toList();
    }

    private List<Compiled> compileNew(List<Template> templates) {
        Map<String, Template> fresh = new LinkedHashMap<>();
        templates.stream()
                .filter(template -> !compiled.containsKey(template.key()))
                .forEach(template -> fresh.putIfAbsent(template.key(), template));
        compiled.putAll(faults.attempt("some drivers", () -> compiler.compile(fresh.values()), Map.of()));
        return templates.stream()
                .map(template -> compiled.getOrDefault(template.key(), Compiled.Refused.WHOLE))
                .toList();
    }

    @Override
    public void close() {
        compilerThread.shutdownNow();
        javacs.forEach(Javac::close);
    }
}
