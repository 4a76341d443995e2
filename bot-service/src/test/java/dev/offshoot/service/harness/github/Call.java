package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.JsonNode;

/** One request to the stand-in. */
final class Call {
    final String method;
    final String path;
    final Map<String, String> query;
    final Map<String, String> parameters = new HashMap<>();
    final byte[] bytes;
    private final Headers headers;

    Call(HttpExchange exchange) throws IOException {
        method = exchange.getRequestMethod();
        path = exchange.getRequestURI().getRawPath();
        query = fields(exchange.getRequestURI().getRawQuery());
        headers = exchange.getRequestHeaders();
        InputStream body = exchange.getRequestBody();
        bytes = (header("Content-Encoding").equals("gzip") ? new GZIPInputStream(body) : body).readAllBytes();
    }

    private static Map<String, String> fields(String encoded) {
        Map<String, String> fields = new LinkedHashMap<>();
        if (encoded != null && !encoded.isEmpty()) {
            for (String field : encoded.split("&", -1)) {
                String[] halves = field.split("=", 2);
                fields.put(
                        URLDecoder.decode(halves[0], UTF_8),
                        halves.length == 1 ? "" : URLDecoder.decode(halves[1], UTF_8));
            }
        }
        return fields;
    }

    static String encode(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
    }

    String header(String name) {
        return Objects.requireNonNullElse(headers.getFirst(name), "");
    }

    /** What follows the scheme in {@code Authorization}. */
    String credential() {
        return header("Authorization").replaceFirst("^\\w+ ", "");
    }

    Map<String, String> form() {
        return fields(new String(bytes, UTF_8));
    }

    JsonNode json() {
        return Json.MAPPER.readTree(bytes);
    }

    String text(String field, String otherwise) {
        return json().hasNonNull(field) ? json().get(field).asString() : otherwise;
    }

    long number(String parameter) {
        return Long.parseLong(parameters.get(parameter));
    }

    /** Whether a value passes the filter that the query may have for it. */
    boolean wants(String filter, String value) {
        return query.getOrDefault(filter, value).equals(value);
    }
}
