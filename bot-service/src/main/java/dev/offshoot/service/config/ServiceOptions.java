package dev.offshoot.service.config;

import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the service is started.
 *
 * @param port 0 for any that is free
 * @param engineCommand what starts the engine, before its own arguments
 * @param environment the service's own; the engine sees only a part of it
 */
public record ServiceOptions(
        InetAddress address,
        int port,
        Path data,
        @Nullable Database database,
        List<String> engineCommand,
        Map<String, String> environment) {}
