package dev.offshoot.model;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads and writes the versioned records of this package. */
final class Json {

    private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");

    // Only an escape can carry a lone surrogate through a UTF-8 file.
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(SerializationFeature.INDENT_OUTPUT, SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator("")
                            .withObjectEmptySeparator(""))
                    .withObjectIndenter(INDENT)
                    .withArrayIndenter(INDENT))
            .build();

    private Json() {}

    static String write(Record value) {
        return MAPPER.writeValueAsString(value) + "\n";
    }

    static <T extends Record> T read(String json, Class<T> type, String name, int newestVersion) {
        try {
            JsonNode tree = MAPPER.readTree(json.startsWith("\ufeff") ? json.substring(1) : json);
            JsonNode version = tree.path("formatVersion");
            if (version.isInt() && version.intValue() > newestVersion) {
                throw new FormatException("The " + name + " has format " + version + ", and this Offshoot reads up to "
                        + newestVersion + ". Use a newer Offshoot.");
            }
            check(tree, type, name, "");
            return MAPPER.treeToValue(tree, type);
        } catch (JacksonException e) {
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new FormatException("The " + name + " is not valid JSON" + where + ".", e);
        }
    }

    /** Jackson would put null in a missing field, and its messages are not for people. */
    private static void check(JsonNode node, Type type, String name, String path) {
        String place = path.isEmpty() ? "The " + name : "The " + name + "'s field " + path.substring(1);
        if (node.isMissingNode() || node.isNull()) {
            throw new FormatException(place + (path.isEmpty() ? " is empty." : " is missing."));
        }
        if (type instanceof ParameterizedType container) {
            boolean list = container.getRawType().equals(List.class);
            require(list ? node.isArray() : node.isObject(), place, list ? "a list" : "an object");
            int index = 0;
            for (JsonNode element : node) {
                check(element, container.getActualTypeArguments()[list ? 0 : 1], name, path + "[" + index++ + "]");
            }
        } else if (type instanceof Class<?> record && record.isRecord()) {
            require(node.isObject(), place, "an object");
            for (RecordComponent field : record.getRecordComponents()) {
                if (node.hasNonNull(field.getName())
                        || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    check(node.path(field.getName()), field.getGenericType(), name, path + "." + field.getName());
                }
            }
        } else if (type instanceof Class<?> choice && choice.isEnum()) {
            List<String> names = Arrays.stream(choice.getEnumConstants())
                    .map(String::valueOf)
                    .toList();
            require(node.isString() && names.contains(node.asString()), place, "one of " + String.join(", ", names));
        } else if (type.equals(boolean.class)) {
            require(node.isBoolean(), place, "true or false");
        } else if (type.equals(String.class)) {
            require(node.isString(), place, "a string");
        } else {
            require(node.isInt() || (node.isLong() && type.equals(long.class)), place, "a whole number");
        }
    }

    private static void require(boolean holds, String place, String what) {
        if (!holds) {
            throw new FormatException(place + " must be " + what + ".");
        }
    }
}
