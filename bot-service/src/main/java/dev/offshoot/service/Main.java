package dev.offshoot.service;

import dev.offshoot.service.account.Accounts;
import dev.offshoot.service.config.Role;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import dev.offshoot.service.demo.Demo;
import dev.offshoot.service.engine.Trust;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forges;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Map;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The commands {@code offshoot serve} and {@code offshoot demo}. */
@Command(
        name = "offshoot",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class)
public final class Main {

    private static final int OUR_FAULT = 1;
    private static final int WRONG_USAGE = 2;

    private final Map<String, String> environment;
    private final PrintWriter out;

    private Main(Map<String, String> environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    public static void main(String[] arguments) {
        Charset terminal = Charset.defaultCharset();
        int status = run(
                System.getenv(),
                new PrintWriter(System.out, true, terminal),
                new PrintWriter(System.err, true, terminal),
                arguments);
        // After a good start the web server's threads keep the JVM alive.
        if (status != 0) {
            System.exit(status);
        }
    }

    static int run(Map<String, String> environment, PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new Main(environment, out))
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((problem, given) -> {
                    err.println(
                            "offshoot: " + String.valueOf(problem.getMessage()).replaceFirst("\\.?$", ".") + " See "
                                    + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
                    return WRONG_USAGE;
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    boolean usage = problem instanceof StartupException;
                    err.println("offshoot: "
                            + (usage
                                    ? problem.getMessage()
                                    : NestedExceptionUtils.getMostSpecificCause(problem)
                                            + ". See logs/ in the data folder."));
                    return usage ? WRONG_USAGE : OUR_FAULT;
                })
                .execute(arguments);
    }

    @Command(description = "Hosts repositories, and answers each push with a pull request of tests.")
    int serve(@Mixin ServeFlags flags) {
        RunningService service = start(flags);
        if (service.component(Forges.class).setUp().stream().anyMatch(Forge::takesPushesHere)) {
            printHowToPush(service);
        }
        return 0;
    }

    @Command(description = "Starts the service, pushes a sample project to it, and links to the review.")
    int demo(@Mixin ServeFlags flags) throws IOException, InterruptedException {
        if (flags.options(environment).role() != Role.BOTH) {
            throw new StartupException("The demo runs as web and worker both. Leave out --role and OFFSHOOT_ROLE.");
        }
        RunningService service = start(flags);
        if (!service.component(Demo.class).play(service.address(), out)) {
            return OUR_FAULT;
        }
        printHowToPush(service);
        return 0;
    }

    private RunningService start(ServeFlags flags) {
        ServiceOptions options = flags.options(environment);
        if (flags.resetPassword && !options.text(Accounts.PASSWORD_VARIABLE).isEmpty()) {
            throw new StartupException(Accounts.PASSWORD_VARIABLE + " sets the password. Change that, or unset it.");
        }
        RunningService service = RunningService.start(options);
        if (options.role().serves()) {
            out.println("Offshoot is listening on " + service.address());
            printLogin(service.component(Accounts.class), options, flags.resetPassword);
        } else {
            out.println("Offshoot is working. Its health and metrics are on " + service.address());
        }
        if (options.role().works()) {
            out.println(service.component(Trust.class).describe());
        }
        service.component(Forges.class).setUp().stream()
                .filter(Forge::hasPeoplesPulls)
                .forEach(forge -> out.println(forge.title() + ": " + standingOn(forge)));
        return service;
    }

    private void printLogin(Accounts accounts, ServiceOptions options, boolean reset) {
        if (!options.text(Accounts.PASSWORD_VARIABLE).isEmpty()) {
            out.println("Log in as " + Accounts.ADMIN + ", with the password in " + Accounts.PASSWORD_VARIABLE + ".");
        } else if (reset || !accounts.exist()) {
            out.println("  User:     " + Accounts.ADMIN);
            out.println("  Password: " + accounts.resetPassword());
            out.println("Keep the password: it is for the pages and for git, and is not shown again.");
        } else {
            out.println("Log in as " + Accounts.ADMIN + ". If the password is lost, start with --reset-password.");
        }
    }

    /** A forge that is down is no reason not to start. */
    private static String standingOn(Forge forge) {
        try {
            return "connected as " + forge.bot().name();
        } catch (IOException e) {
            return "not connected. " + e.getMessage();
        }
    }

    private void printHowToPush(RunningService service) {
        out.println();
        out.println("To try a project of your own, push it under any name:");
        out.println("  git push http://" + Accounts.ADMIN + "@"
                + service.address().getAuthority() + "/git/my-project.git HEAD");
        out.println("Press Ctrl-C to stop.");
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"offshoot " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
