package dev.offshoot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.ConfigYaml;
import dev.offshoot.model.config.Limit;
import dev.offshoot.model.config.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands under {@code offshoot config}. */
@Command(name = "config", description = "Work with .offshoot.yml, a repository's budgets and build settings.")
final class ConfigCommands {
    private final Terminal terminal;

    ConfigCommands(Terminal terminal) {
        this.terminal = terminal;
    }

    @Command(description = "Name each mistake in the file, or else print the settings that it comes to.")
    int check(
            @Parameters(
                            arity = "0..1",
                            paramLabel = "FILE",
                            defaultValue = ".",
                            description = "The file, or its folder (default: this folder).")
                    Path given) {
        Path file = (Files.isDirectory(given) ? given.resolve(ConfigYaml.FILE) : given).normalize();
        ConfigYaml.Result result = ConfigYaml.read(read(file));
        result.problems().forEach(problem -> terminal.problem(file + ":" + problem.line() + ": " + problem.message()));
        if (!result.problems().isEmpty()) {
            return Offshoot.WRONG_USAGE;
        }
        terminal.show(Setting.all().stream()
                .map(setting -> describe(setting, result.config()))
                .toList());
        terminal.show(new TreeMap<>(result.build())
                .entrySet().stream()
                        .map(entry -> entry.getKey().key() + ": " + listed(entry.getValue()))
                        .toList());
        return Offshoot.DONE;
    }

    @Command(description = "Print the file's JSON Schema, for an editor.")
    int schema() throws IOException {
        try (InputStream schema = Objects.requireNonNull(ConfigYaml.class.getResourceAsStream("config.schema.json"))) {
            terminal.show(new String(schema.readAllBytes(), UTF_8).lines().toList());
        }
        return Offshoot.DONE;
    }

    /** As it can be pasted back. */
    private static String listed(List<String> values) {
        List<String> items = values.stream()
                .map(item -> item.matches("[\\w.-][\\w./*=-]*") ? item : "'" + item.replace("'", "''") + "'")
                .toList();
        return items.size() == 1 ? items.get(0) : "[" + String.join(", ", items) + "]";
    }

    private static String describe(Setting setting, Config config) {
        String byDefault = setting instanceof Limit limit ? limit.unit().format(limit.byDefault()) : "[]";
        return config.has(setting)
                ? ConfigYaml.write(Config.EMPTY.with(setting.key(), config.textOf(setting)))
                        .strip()
                : setting.key() + ": " + byDefault + "  # default";
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(ConfigYaml.MAX_BYTES + 1);
        } catch (IOException e) {
            Path misnamed = file.resolveSibling(ConfigYaml.MISNAMED);
            throw OffshootException.usage("Cannot read " + file
                    + (Files.exists(misnamed)
                            ? ": rename " + misnamed + ", which the bot does not read."
                            : ": give the file's path. With no such file, the bot uses its defaults."));
        }
    }
}
