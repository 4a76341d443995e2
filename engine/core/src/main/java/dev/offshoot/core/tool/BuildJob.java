package dev.offshoot.core.tool;

import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * All that a build tool works from.
 *
 * @param directory where in the checkout the tool starts
 * @param logs where each build leaves its output
 * @param environment the user's variables, of which a build gets those that configure its tool
 * @param arguments the project's own, such as profiles
 * @param wrapper whether the project's wrapper comes before an installed tool
 */
public record BuildJob(
        Sandbox sandbox,
        Checkout checkout,
        Path directory,
        Path scratch,
        Path logs,
        Map<String, String> environment,
        Jdk jdk,
        List<String> arguments,
        boolean wrapper,
        Needs needs,
        BuildCache cache) {

    private static final Pattern FOR_THE_NETWORK =
            Pattern.compile("(?i)(https?|no)_proxy|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE");

    Path root() {
        return checkout.root();
    }

    Path log(String name) throws IOException {
        return Files.createDirectories(logs).resolve(name + ".log");
    }

    Map<String, String> variables(Pattern names) {
        Map<String, String> selected = new TreeMap<>(environment);
        selected.keySet().removeIf(name -> !names.matcher(name).matches());
        return selected;
    }

    /** A build may pick any of them as its toolchain. */
    List<Path> jdks() {
        return Stream.concat(Stream.of(jdk), Jdk.installed(environment).stream())
                .map(Jdk::home)
                .distinct()
                .toList();
    }

    /** Adds what every build gets, and to one with the network its proxies and certificates. */
    Command command(
            List<String> line, Map<String, String> own, List<Path> readable, List<Path> writable, boolean network) {
        Map<String, String> variables = new HashMap<>(own);
        variables.put("JAVA_HOME", jdk.home().toString());
        variables.put("PATH", jdk.home().resolve("bin") + File.pathSeparator + environment.getOrDefault("PATH", ""));
        List<Path> shown = new ArrayList<>(readable);
        shown.addAll(checkout.history());
        jdks().forEach(home -> shown.addAll(Installations.filesOf(home)));
        if (network) {
            variables(FOR_THE_NETWORK).forEach((name, value) -> {
                variables.put(name, value);
                if (value.startsWith("/")) {
                    shown.add(Path.of(value));
                }
            });
        }
        return new Command(
                line,
                directory,
                variables,
                shown,
                Stream.concat(Stream.of(root()), writable.stream()).toList(),
                network);
    }
}
