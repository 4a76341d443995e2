package dev.offshoot.service.harness.github;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Builds JSON, and lays it over GitHub's examples. */
public final class Json {
    public static final JsonMapper MAPPER = new JsonMapper();

    /** The value of a field that an example has and ours must not. */
    static final String ABSENT = "(absent)";

    private Json() {}

    /** An object, from names and values in turn. */
    public static ObjectNode of(Object... pairs) {
        ObjectNode node = MAPPER.createObjectNode();
        for (int i = 0; i < pairs.length; i += 2) {
            node.set((String) pairs[i], tree(pairs[i + 1]));
        }
        return node;
    }

    static JsonNode tree(Object value) {
        return value == null ? MAPPER.nullNode() : MAPPER.valueToTree(value);
    }

    /** Our fields replace the example's. Each item of our lists goes over the example's first. */
    static JsonNode lay(JsonNode ours, JsonNode example) {
        if (ours.isArray()) {
            return tree(
                    ours.valueStream().map(item -> lay(item, example.path(0))).toList());
        }
        if (!ours.isObject()) {
            return ours;
        }
        ObjectNode both = example.isObject() ? (ObjectNode) example.deepCopy() : of();
        ours.forEachEntry((name, value) -> both.set(name, lay(value, example.path(name))));
        return both.removeIf(tree(ABSENT)::equals);
    }

    /** Points every address in an example at the stand-in, so that a client which follows one stays on this machine. */
    static JsonNode rehost(JsonNode example, String site) {
        return MAPPER.readTree(example.toString().replaceAll("https?://[\\w.-]+", site));
    }
}
