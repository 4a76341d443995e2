package dev.offshoot.service.config;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Where people and forges reach the service. */
@Component
public class PublicUrl {
    private final ServiceOptions options;
    private final Environment server;
    private final String given;
    private final String forNodes;

    PublicUrl(ServiceOptions options, Environment server) {
        this.options = options;
        this.server = server;
        given = address("OFFSHOOT_URL");
        forNodes = address("OFFSHOOT_NODE_URL");
    }

    private String address(String variable) {
        if (!options.text(variable).matches("|https?://[^\\s/@?#]+(/[^\\s?#]*)?")) {
            throw new StartupException(variable + " must be a whole address, such as https://offshoot.example.org.");
        }
        return options.text(variable).replaceFirst("/+$", "");
    }

    /** Where the service's other nodes reach this one. */
    String forOtherNodes() {
        if (!forNodes.isEmpty()) {
            return forNodes;
        }
        try {
            return at(options.address().isAnyLocalAddress() ? InetAddress.getLocalHost() : options.address());
        } catch (UnknownHostException nameless) {
            return bound();
        }
    }

    /** The address of a path, which starts with a slash. */
    public String of(String path) {
        return (given.isEmpty() ? bound() : given) + path;
    }

    private String bound() {
        return at(options.address().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : options.address());
    }

    private String at(InetAddress address) {
        String host = address.getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getRequiredProperty("local.server.port");
    }
}
