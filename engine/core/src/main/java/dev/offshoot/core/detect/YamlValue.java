package dev.offshoot.core.detect;

import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A part of a stranger's YAML file. Whatever is missing, or has another shape than was asked for, is empty. */
record YamlValue(@Nullable Node node) {
    static YamlValue of(String text) {
        try {
            return new YamlValue(text.contains("%TAG") ? null : new Yaml().compose(new StringReader(text)));
        } catch (YAMLException | IllegalArgumentException | IndexOutOfBoundsException notYaml) {
            return new YamlValue(null);
        }
    }

    String text() {
        return node instanceof ScalarNode scalar ? scalar.getValue() : "";
    }

    YamlValue get(String key) {
        return entries()
                .filter(entry -> new YamlValue(entry.getKeyNode()).text().equals(key))
                .map(entry -> new YamlValue(entry.getValueNode()))
                .findFirst()
                .orElse(new YamlValue(null));
    }

    /** Those of a list, or else this one alone. */
    List<YamlValue> items() {
        return node instanceof SequenceNode list
                ? list.getValue().stream().map(YamlValue::new).toList()
                : List.of(this);
    }

    /** Those of a map or a list. */
    List<YamlValue> values() {
        return node instanceof MappingNode
                ? entries().map(entry -> new YamlValue(entry.getValueNode())).toList()
                : items();
    }

    /** The keys of a map, or the texts of a list. */
    List<String> names() {
        return (node instanceof MappingNode
                        ? entries().map(entry -> new YamlValue(entry.getKeyNode()))
                        : items().stream())
                .map(YamlValue::text)
                .toList();
    }

    private Stream<NodeTuple> entries() {
        return node instanceof MappingNode map ? map.getValue().stream() : Stream.of();
    }
}
