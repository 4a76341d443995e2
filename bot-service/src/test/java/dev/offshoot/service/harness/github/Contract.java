package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.NonValidationKeyword;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** GitHub's OpenAPI description of Enterprise Server, cut down to the operations that the stand-in serves. */
final class Contract {
    /** Any operation may answer so, though few list it. */
    private static final Set<Integer> GENERAL = Set.of(301, 307, 401, 403, 404, 422, 429);

    private static final String JSON = "/content/application~1json";
    private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");

    /** The names are those of the path's parameters, in order. */
    record Operation(String id, String method, Pattern path, List<String> names, JsonNode spec) {}

    private final JsonNode description;
    private final String site;
    final List<Operation> operations = new ArrayList<>();
    private final IdentityHashMap<JsonNode, Schema> schemas = new IdentityHashMap<>();
    private final SchemaRegistry registry = SchemaRegistry.withDialect(Dialect.builder(Dialects.getOpenApi30())
            .unknownKeywordFactory((name, context) -> new NonValidationKeyword(name))
            .build());

    Contract(Set<String> ids, String site) {
        this.site = site;
        description = NpmPackage.DESCRIPTION.part(
                "operations-" + Integer.toHexString(ids.hashCode()), whole -> trim(whole, ids));
        description
                .get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, spec) -> operations.add(new Operation(
                        spec.get("operationId").asString(),
                        method.toUpperCase(Locale.ROOT),
                        Pattern.compile(PARAMETER
                                .matcher(path)
                                .replaceAll(name -> name.group(1).equals("branch") ? "(.+)" : "([^/]+)")),
                        PARAMETER
                                .matcher(path)
                                .results()
                                .map(name -> name.group(1))
                                .toList(),
                        spec))));
        assertThat(operations).extracting(Operation::id).containsExactlyInAnyOrderElementsOf(ids);
    }

    private static JsonNode trim(JsonNode whole, Set<String> ids) {
        ObjectNode kept = Json.of();
        whole.get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, spec) -> {
                    if (ids.contains(spec.path("operationId").asString(""))) {
                        kept.withObjectProperty("paths")
                                .withObjectProperty(path)
                                .set(method, spec);
                    }
                }));
        Deque<JsonNode> references = new ArrayDeque<>(kept.findValues("$ref"));
        while (!references.isEmpty()) {
            JsonPointer to = JsonPointer.compile(references.pop().asString().substring(1));
            if (kept.at(to).isMissingNode()) {
                kept.withObject(to.head()).set(to.last().getMatchingProperty(), whole.at(to));
                references.addAll(whole.at(to).findValues("$ref"));
            }
        }
        return kept;
    }

    /** Finds a call's operation, and tells the call its path's parameters. */
    Optional<Operation> match(Call call, String path) {
        for (Operation operation : operations) {
            Matcher found = operation.path().matcher(path);
            if (operation.method().equals(call.method) && found.matches()) {
                for (int i = 0; i < operation.names().size(); i++) {
                    call.parameters.put(
                            operation.names().get(i),
                            URLDecoder.decode(found.group(i + 1).replace("+", "%2B"), UTF_8));
                }
                return Optional.of(operation);
            }
        }
        return Optional.empty();
    }

    /** Stricter than GitHub in one way: a parameter or field that it would ignore is a fault too. */
    List<String> faultsOfRequest(Operation operation, Call call) {
        List<String> faults = new ArrayList<>();
        Set<String> unknown = new TreeSet<>(call.query.keySet());
        for (JsonNode reference : operation.spec().path("parameters")) {
            JsonNode parameter = resolve(reference);
            String name = parameter.get("name").asString();
            String given = call.query.getOrDefault(name, call.parameters.get(name));
            unknown.remove(name);
            if (given != null) {
                JsonNode schema = parameter.get("schema");
                boolean number = schema.path("type").asString("").equals("integer") && given.matches("\\d+");
                check(schema, number ? Json.tree(Long.valueOf(given)) : Json.tree(given))
                        .forEach(fault -> faults.add(name + fault));
            }
        }
        JsonNode schema = operation.spec().at("/requestBody" + JSON + "/schema");
        if (call.bytes.length > 0
                || operation.spec().at("/requestBody/required").asBoolean(false)) {
            call.json().propertyNames().stream()
                    .filter(name -> !resolve(schema).path("properties").has(name))
                    .forEach(unknown::add);
            if (!schema.isMissingNode()) {
                faults.addAll(check(schema, call.json()));
            }
        }
        unknown.forEach(name -> faults.add(name + " is not described"));
        return faults;
    }

    /** The description's example for a status, with our fields over it. */
    JsonNode dress(Operation operation, int status, JsonNode ours) {
        JsonNode content = content(operation, status);
        JsonNode example = content.path("examples")
                .valueStream()
                .findFirst()
                .map(first -> resolve(first).path("value"))
                .orElse(Json.of());
        return status >= 300 ? ours : Json.lay(ours, Json.rehost(example, site));
    }

    List<String> faultsOfReply(Operation operation, int status, JsonNode body) {
        if (!operation.spec().get("responses").has(String.valueOf(status)) && !GENERAL.contains(status)) {
            return List.of("status " + status + " is not described");
        }
        JsonNode schema = content(operation, status).path("schema");
        return check(schema.isMissingNode() ? description.at("/components/schemas/basic-error") : schema, body);
    }

    private JsonNode content(Operation operation, int status) {
        return resolve(operation.spec().at("/responses/" + status)).at(JSON);
    }

    private JsonNode resolve(JsonNode node) {
        return node.has("$ref")
                ? resolve(description.at(node.get("$ref").asString().substring(1)))
                : node;
    }

    private synchronized List<String> check(JsonNode schema, JsonNode value) {
        Schema compiled = schemas.computeIfAbsent(
                schema,
                key -> registry.getSchema(
                        ((ObjectNode) key.deepCopy()).set("components", description.get("components"))));
        return compiled.validate(value).stream().map(Object::toString).toList();
    }
}
