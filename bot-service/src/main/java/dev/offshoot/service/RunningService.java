package dev.offshoot.service;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.Database;
import dev.offshoot.service.config.Role;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import dev.offshoot.service.ops.Secrets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jgit.util.FS;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.NestedRuntimeException;

/** The service, started and listening. */
public final class RunningService implements AutoCloseable {

    private final ConfigurableApplicationContext context;
    private final URI address;

    private RunningService(ConfigurableApplicationContext context, InetAddress bound) {
        this.context = context;
        String host = bound.isAnyLocalAddress() ? "127.0.0.1" : bound.getHostAddress();
        address = URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + context.getEnvironment().getRequiredProperty("local.server.port"));
    }

    /** Starts it, or throws a {@link StartupException}. */
    public static RunningService start(ServiceOptions options) {
        if (options.role() != Role.BOTH && options.database() == null) {
            throw new StartupException(
                    "Web nodes and workers share their work through PostgreSQL. Set OFFSHOOT_DATABASE_URL.");
        }
        boolean logsToConsole = options.isOn("OFFSHOOT_LOG_TO_CONSOLE", false);
        DataFolder data = DataFolder.open(options.data());
        Database database = Objects.requireNonNullElseGet(options.database(), () -> Database.embedded(data));
        try {
            requireFreePort(options);
            database.requireReachable();
        } catch (StartupException e) {
            release(data, e);
            throw e;
        }
        // Else JGit spends seconds measuring the file system before its first write.
        FS.FileStoreAttributes.setBackground(true);
        SpringApplication application = new SpringApplication(ServiceApplication.class);
        application.setDefaultProperties(Map.of(Secrets.PROPERTY, Secrets.of(options)));
        application.addInitializers((GenericApplicationContext beans) -> {
            beans.registerBean(DataFolder.class, () -> data);
            beans.registerBean(ServiceOptions.class, () -> options);
            beans.registerBean(Database.class, () -> database);
        });
        // The location is fixed, or the application.properties of the user's own project would be read.
        try {
            return new RunningService(
                    application.run(
                            "--spring.config.location=classpath:/offshoot-service.properties",
                            "--server.address=" + options.address().getHostAddress(),
                            "--server.port=" + options.port(),
                            "--logging.console.enabled=" + logsToConsole,
                            "--logging.file.name=" + data.log()),
                    options.address());
        } catch (NestedRuntimeException e) {
            if (e.getMostSpecificCause() instanceof StartupException refusal) {
                release(data, refusal);
                throw refusal;
            }
            throw e;
        }
    }

    private static void requireFreePort(ServiceOptions options) {
        try {
            new ServerSocket(options.port(), 1, options.address()).close();
        } catch (IOException e) {
            throw new StartupException(
                    "Cannot listen on " + options.address().getHostAddress() + " port " + options.port() + " ("
                            + e.getMessage() + "). Give another with --port or --bind.",
                    e);
        }
    }

    private static void release(DataFolder data, StartupException failure) {
        try {
            data.close();
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }

    public URI address() {
        return address;
    }

    public <T> T component(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }
}
