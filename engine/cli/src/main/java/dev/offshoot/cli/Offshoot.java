package dev.offshoot.cli;

import dev.offshoot.core.compare.Comparison;
import dev.offshoot.core.pipeline.Augmenter;
import dev.offshoot.core.pipeline.Comparer;
import dev.offshoot.core.pipeline.Delivery;
import dev.offshoot.core.pipeline.Doctor;
import dev.offshoot.core.pipeline.Finalizer;
import dev.offshoot.core.pipeline.Generation;
import dev.offshoot.core.pipeline.Machine;
import dev.offshoot.core.problem.NewerJdkException;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The commands, and the exit status that each way of ending gives. */
@Command(
        name = "offshoot",
        description = "Grows small unit tests from the ones a Java project already has.",
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        scope = ScopeType.INHERIT)
final class Offshoot {
    static final int DONE = 0;
    static final int OUR_FAULT = 1;
    static final int WRONG_USAGE = 2;
    static final int DOES_NOT_BUILD = 3;
    static final int VALUES_DIFFER = 4;

    private final Terminal terminal;
    private final Supplier<Machine> machine;
    private final Generation generation;
    private final Restart restart;

    /** Runs the same command on another JDK, and gives its status. */
    interface Restart {
        int on(Jdk jdk) throws IOException;
    }

    Offshoot(Terminal terminal, Supplier<Machine> machine, Generation generation, Restart restart) {
        this.restart = restart;
        this.terminal = terminal;
        this.machine = machine;
        this.generation = generation;
    }

    int execute(String... arguments) {
        CommandLine command = new CommandLine(this)
                .addSubcommand(new ConfigCommands(terminal))
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setParameterExceptionHandler((problem, given) -> wrongUsage(problem))
                .setExecutionExceptionHandler((problem, line, parsed) -> failed(problem));
        String version =
                Objects.requireNonNullElse(Offshoot.class.getPackage().getImplementationVersion(), "unpackaged");
        command.getCommandSpec().version("offshoot " + version);
        command.getSubcommands().values().forEach(sub -> sub.getCommandSpec().version("offshoot " + version));
        return command.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
    }

    @Command(description = "Write tests for what a commit changed.")
    int augment(
            @Option(
                            names = "--base",
                            paramLabel = "REV",
                            description = "Where the change starts (default: the parent).")
                    @Nullable
                    String base,
            @Mixin Places places,
            @Mixin SearchOptions search)
            throws IOException {
        return grow(new Augmenter.Since(base), places, search);
    }

    @Command(description = "Write tests for every branch that the existing tests miss.")
    int generate(
            @Option(names = "--resume", description = "Keep the tests that are in --out, and go on from there.")
                    boolean resume,
            @Mixin Places places,
            @Mixin SearchOptions search)
            throws IOException {
        return grow(new Augmenter.Everything(resume), places, search);
    }

    @Command(description = "Run the tests on two revisions or two JDKs, and list each value that differs.")
    int compare(
            @Option(
                            names = "--base",
                            paramLabel = "REV",
                            description = "The revision whose code the head's tests also run on.")
                    @Nullable
                    String base,
            @Option(
                            names = "--base-jdk",
                            paramLabel = "JDK",
                            description = "The JDK that they also run on, beside the project's own or --jdk.")
                    @Nullable
                    String baseJdk,
            @Option(names = "--head", paramLabel = "REV", description = "The revision with the tests (default: HEAD).")
                    @Nullable
                    String head,
            @Mixin Places places)
            throws IOException {
        if (base == null && baseJdk == null) {
            throw OffshootException.usage(
                    "There is nothing to compare with: give --base REV, or --base-jdk and --jdk.");
        }
        Comparison comparison = new Comparer(machine.get(), terminal)
                .run(places.directory, head, new Comparer.Before(base, baseJdk), places.build.toOptions(), places.out);
        terminal.show(Differences.of(comparison));
        return comparison.differences().isEmpty() ? DONE : VALUES_DIFFER;
    }

    @Command(description = "Say what was detected of a project, and what would stop a run.")
    int doctor(
            @Option(names = "--no-build", description = "Only read the project's files.") boolean noBuild,
            @Mixin Places places)
            throws IOException {
        new Doctor(machine.get(), terminal)
                .examine(
                        places.directory,
                        places.build.toOptions(),
                        !noBuild,
                        places.out,
                        (topic, finding) ->
                                terminal.show(List.of(String.format(Locale.ROOT, "%-10s %s", topic, finding))));
        terminal.show(List.of(
                noBuild ? "Nothing so far would stop a run, but it was not built." : "Nothing would stop a run."));
        return DONE;
    }

    @Command(description = "Print a script for bash or zsh that completes commands and options.")
    int completion() {
        terminal.show(AutoComplete.bash("offshoot", new CommandLine(this).addSubcommand(new ConfigCommands(terminal)))
                .lines()
                .toList());
        return DONE;
    }

    @Command(name = "finalize", description = "Make the patch that a review settled on, and verify it again.")
    int finish(
            @Option(names = "--report", paramLabel = "FILE", required = true, description = "The reviewed report.json.")
                    Path report,
            @Option(names = "--answers", paramLabel = "FILE", required = true, description = "The review's answers.")
                    Path answers,
            @Mixin WorkerMemory memory,
            @Mixin CacheFlags cache,
            @Mixin Places places)
            throws IOException {
        Finalizer finalizer = new Finalizer(machine.get(), terminal);
        return deliver(
                finalizer.run(
                        places.directory,
                        report,
                        answers,
                        places.out,
                        places.build.toOptions(),
                        cache.toChoice(),
                        memory.megabytes()),
                false);
    }

    @Command(description = "Run the bot: a git host, pull requests and the review page.")
    int serve() {
        return leaveToTheScript("serve");
    }

    @Command(description = "Show the whole loop on a sample repository.")
    int demo() {
        return leaveToTheScript("demo");
    }

    private int leaveToTheScript(String command) {
        terminal.problem("This jar is only the engine: run ./offshoot " + command + ".");
        return WRONG_USAGE;
    }

    private int grow(Augmenter.Scope scope, Places places, SearchOptions search) throws IOException {
        Augmenter.Options options = search.toOptions(scope, places);
        return deliver(new Augmenter(machine.get(), generation, terminal).run(options), options.apply());
    }

    private int deliver(Delivery delivery, boolean applied) throws IOException {
        terminal.show(Summary.of(delivery, applied));
        terminal.show(List.of("To look at the run, open " + RunFile.write(delivery, terminal.log()) + "."));
        return DONE;
    }

    private int wrongUsage(ParameterException problem) {
        String message = String.valueOf(problem.getMessage()).replaceFirst("\\.$", "");
        terminal.problem(
                message + ". See " + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return WRONG_USAGE;
    }

    private int failed(Exception problem) {
        if (problem instanceof NewerJdkException needed) {
            terminal.stage("Starting again on JDK " + needed.jdk().release());
            try {
                return restart.on(needed.jdk());
            } catch (IOException e) {
                terminal.problem(
                        "The JDK in " + needed.jdk().home() + " does not start: mend it, or give another with --jdk.");
                return WRONG_USAGE;
            }
        }
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            if (cause instanceof OffshootException known) {
                terminal.problem(String.valueOf(known.getMessage()));
                return known.kind() == OffshootException.Kind.BUILD ? DOES_NOT_BUILD : WRONG_USAGE;
            }
            if (cause instanceof IOException
                    && String.valueOf(cause.getMessage()).contains("No space left")) {
                terminal.problem("The disk is full: free some space, or set TMPDIR to a folder on another disk.");
                return WRONG_USAGE;
            }
        }
        terminal.fault(problem);
        return OUR_FAULT;
    }
}
