package dev.offshoot.service.review;

import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Records as column text. It is all ASCII, because a database takes neither NUL nor a lone surrogate. */
public final class StoredJson {

    private static final JsonMapper MAPPER =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private StoredJson() {}

    public static String write(Record value) {
        return MAPPER.writeValueAsString(value);
    }

    public static <T extends Record> T read(String json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }
}
