package dev.offshoot.model.config;

import dev.offshoot.model.FormatException;
import dev.offshoot.model.Literals;
import dev.offshoot.model.ValueType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The format of {@code .offshoot.yml}, described by the resource {@code config.schema.json} in this package. */
public final class ConfigYaml {
    public static final String FILE = ".offshoot.yml";
    /** What people name it by mistake. */
    public static final String MISNAMED = ".offshoot.yaml";

    public static final int MAX_BYTES = 128 << 10;

    /** Characters of all keys, values and their tags. Only aliases can make so many of a file that is small enough. */
    private static final int MAX_EXPANDED = 32 * MAX_BYTES;

    private static final String SHAPE = "Write one setting a line, with a colon and a space, as in \"max-tests: 5\".";

    private static final Pattern TAG_DIRECTIVE = Pattern.compile("(?m)^\\uFEFF*+%TAG\\b");

    /** A mistake, and the line that it is on, counted from 1. */
    public record Problem(int line, String message) {}

    /**
     * What a file says.
     *
     * @param config the settings that have no mistake
     * @param build the same for the keys that describe the build
     */
    public record Result(Config config, Map<BuildKey, List<String>> build, List<Problem> problems) {
        public Result(Config config, List<Problem> problems) {
            this(config, Map.of(), problems);
        }
    }

    private ConfigYaml() {}

    /** Reads a file's bytes, and finds all the mistakes that it can. It builds no object that the file names. */
    public static Result read(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            return refused(1, "The file is over " + (MAX_BYTES >> 10) + " KB. " + SHAPE);
        }
        try {
            String text = textOf(bytes);
            // The parser would copy its prefix, however long, into each tag.
            Matcher directive = TAG_DIRECTIVE.matcher(text);
            if (directive.find()) {
                return refused(
                        (int) text.substring(0, directive.end()).lines().count(), "Remove the %TAG line. " + SHAPE);
            }
            Node root = new Yaml().compose(new StringReader(text));
            if (root == null
                    || (root instanceof ScalarNode scalar && scalar.getValue().isEmpty())) {
                return new Result(Config.EMPTY, List.of());
            }
            return root instanceof MappingNode settings ? read(settings) : refused(lineOf(root), SHAPE);
        } catch (MarkedYAMLException e) {
            return syntaxError(e);
        } catch (YAMLException | IOException e) {
            return refused(1, "The file is not plain YAML text. Save it as UTF-8, with no control characters.");
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            // The parser does not wrap all its refusals, such as that of a tag that ends in %20.
            return refused(1, "This is not YAML. " + SHAPE);
        }
    }

    /** Text that {@link #read} takes back. */
    public static String write(Config config) {
        var text = new StringBuilder();
        for (Setting setting : Setting.all()) {
            if (config.has(setting)) {
                List<String> values = config.textOf(setting);
                text.append(setting.key())
                        .append(": ")
                        .append(
                                setting instanceof Limit
                                        ? values.get(0)
                                        : values.stream()
                                                .map(glob -> Literals.source(ValueType.STRING, glob))
                                                .collect(Collectors.joining(", ", "[", "]")))
                        .append('\n');
            }
        }
        return text.toString();
    }

    /** A no-break space comes with text that is copied from a web page, and nobody can see it. */
    private static String textOf(byte[] bytes) throws IOException {
        var text = new StringWriter();
        new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString().replace('\u00a0', ' ');
    }

    private static Result read(MappingNode settings) {
        long length = settings.getValue().stream()
                .flatMap(entry -> Stream.concat(Stream.of(entry.getKeyNode()), itemsOf(entry).stream()))
                .mapToLong(node -> node instanceof ScalarNode scalar
                        ? scalar.getValue().length()
                                + scalar.getTag().getValue().length()
                        : 0)
                .sum();
        if (length > MAX_EXPANDED) {
            return refused(1, "The file's aliases repeat too much text. Write the values out.");
        }
        Config config = Config.EMPTY;
        Map<BuildKey, List<String>> build = new HashMap<>();
        List<Problem> problems = new ArrayList<>();
        Map<String, Integer> firstLines = new HashMap<>();
        for (NodeTuple entry : settings.getValue()) {
            int line = lineOf(entry.getKeyNode());
            try {
                String key = textOf(entry.getKeyNode());
                Integer first = firstLines.putIfAbsent(key, line);
                if (first != null) {
                    throw new FormatException(
                            Quote.of(key) + " is already set on line " + first + ". Keep one of the two.");
                }
                if (entry.getValueNode() instanceof MappingNode) {
                    throw new FormatException("Settings do not nest, so nothing belongs under " + Quote.of(key) + ". "
                            + (key.matches("branches|paths")
                                    ? "Give a list, and what is left out as " + key + "-ignore."
                                    : SHAPE));
                }
                List<Node> items = itemsOf(entry);
                BuildKey ofTheBuild = BuildKey.named(key).orElse(null);
                if (ofTheBuild != null) {
                    build.put(
                            ofTheBuild,
                            ofTheBuild.parse(
                                    items.stream().map(ConfigYaml::textOf).toList()));
                    continue;
                }
                if (Keys.named(key) instanceof Filter filter) {
                    for (Node item : items) {
                        line = lineOf(item);
                        filter.parse(List.of(textOf(item)));
                    }
                }
                config = config.with(key, items.stream().map(ConfigYaml::textOf).toList());
            } catch (FormatException e) {
                problems.add(new Problem(line, String.valueOf(e.getMessage())));
            }
        }
        return new Result(config, Map.copyOf(build), List.copyOf(problems));
    }

    private static List<Node> itemsOf(NodeTuple entry) {
        return entry.getValueNode() instanceof SequenceNode list ? list.getValue() : List.of(entry.getValueNode());
    }

    private static String textOf(Node node) {
        if (!(node instanceof ScalarNode scalar)) {
            throw new FormatException("A plain value belongs here. " + SHAPE);
        }
        // To YAML, a glob with a leading ! and no quotes is a tag.
        String tag = node.getTag().getValue();
        return tag.startsWith("!") ? tag + scalar.getValue() : tag.endsWith(":null") ? "" : scalar.getValue();
    }

    private static Result syntaxError(MarkedYAMLException e) {
        String problem = e.getContext() + " " + e.getProblem();
        // Where something was left open, its start says more than the place where that was noticed.
        Mark mark = problem.matches("(?s).*(simple key|quoted scalar|flow ).*") && e.getContextMark() != null
                ? e.getContextMark()
                : e.getProblemMark();
        String advice = "This is not YAML (" + Quote.of(String.valueOf(e.getProblem())) + "). " + SHAPE;
        if (problem.contains("alias")) {
            advice = "Put a glob that starts with * in quotes.";
        } else if (problem.contains("'`'")) {
            advice = "Remove the backticks: they are Markdown, and no part of the file.";
        } else if (problem.contains("\\t(TAB)' that")) {
            advice = "YAML takes no tabs here. Use spaces.";
        } else if (problem.contains("single document")) {
            advice = "Remove this ---: the file holds one list of settings.";
        }
        return refused(mark == null ? 1 : mark.getLine() + 1, advice);
    }

    private static Result refused(int line, String message) {
        return new Result(Config.EMPTY, List.of(new Problem(line, message)));
    }

    private static int lineOf(Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
