package dev.offshoot.service.ops;

import org.springframework.boot.json.JsonWriter;
import org.springframework.boot.logging.structured.StructuredLoggingJsonMembersCustomizer;
import org.springframework.core.env.Environment;

/** Our own messages name no secret, but a library's exception may quote one. */
public final class LogRedaction implements StructuredLoggingJsonMembersCustomizer<Object> {
    private final Secrets secrets;

    public LogRedaction(Environment environment) {
        secrets = environment.getRequiredProperty(Secrets.PROPERTY, Secrets.class);
    }

    @Override
    public void customize(JsonWriter.Members<Object> members) {
        members.applyingValueProcessor(
                JsonWriter.ValueProcessor.of(String.class, text -> text == null ? null : secrets.removeFrom(text)));
    }
}
