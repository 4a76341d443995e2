package dev.offshoot.cli;

import dev.offshoot.core.pipeline.Augmenter;
import dev.offshoot.core.pipeline.Delivery;
import dev.offshoot.core.pipeline.Finalizer;
import dev.offshoot.core.pipeline.Generation;
import dev.offshoot.core.pipeline.Machine;
import dev.offshoot.core.problem.OffshootException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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

    private final Terminal terminal;
    private final Supplier<Machine> machine;
    private final Generation generation;

    Offshoot(Terminal terminal, Supplier<Machine> machine, Generation generation) {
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
    int generate(@Mixin Places places, @Mixin SearchOptions search) throws IOException {
        return grow(new Augmenter.Everything(), places, search);
    }

    @Command(name = "finalize", description = "Make the patch that a review settled on, and verify it again.")
    int finish(
            @Option(names = "--report", paramLabel = "FILE", required = true, description = "The reviewed report.json.")
                    Path report,
            @Option(names = "--answers", paramLabel = "FILE", required = true, description = "The review's answers.")
                    Path answers,
            @Mixin WorkerMemory memory,
            @Mixin Places places)
            throws IOException {
        Finalizer finalizer = new Finalizer(machine.get(), terminal);
        return deliver(finalizer.run(places.directory, report, answers, places.out, memory.megabytes()), false);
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
