package dev.offshoot.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** Valid documents that use every field, and ways to spoil them. */
final class Documents {
    static final String OLD_TEST = "    void old() {\n        check(-7, \"a\", a.b1, \"b\"); // 8\n    }";
    static final String FILE = "import a.A;\n\nclass CartTest {\n" + OLD_TEST + "\n}\n";

    private static final JsonMapper MAPPER = JsonMapper.builder().build();
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "-1",
            "7",
            "40",
            "2147483647",
            "-2147483648",
            "2147483648",
            "1.5",
            "1e999999999",
            "9".repeat(2_000));
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "\n",
            "\r",
            "a\nb",
            "$1\\",
            "\\E(",
            "\ud800",
            "\u00e9",
            "\ufeff",
            "UTF-16",
            "US-ASCII",
            "ISO-2022-JP",
            "x-JISAutoDetect",
            "UPDATE",
            "METHOD",
            "ROW",
            "CSV_ROW",
            "JUNIT3",
            "JUNIT4",
            "TESTNG",
            "BUG",
            "DROP",
            "CHAR",
            "STRING",
            "DOUBLE",
            "ENUM",
            "/*",
            "//");
    private static final List<String> SYNTAX =
            List.of("null", "true", "[]", "{}", "[null]", "\"", "\\", "\\u", ",", "}", "\0", "[".repeat(10_000));

    private Documents() {}

    static Report report() {
        String created = "src/test/java/NewTest.java";
        NewTest method = Samples.test("one", Samples.PATH, Framework.JUPITER, 6, new Import("import b.B;", 1));
        return new Report(
                1,
                "",
                "abc",
                -1,
                Samples.report().goals().subList(2, 4),
                List.of(Samples.EXISTING, new TestFile(created, "ISO-8859-1", "class NewTest {\n}\n")),
                List.of(
                        method.withTrail(Map.of("Cart.java", List.of(3))),
                        Samples.test("two", created, Framework.TESTNG, 1),
                        row("        1, a"),
                        update("u", OLD_TEST.indexOf("-7"), 2)),
                List.of("A note."),
                List.of(new Mutant("m", "Cart.java", 3, "Cart.total()", "changed < to <=")),
                List.of(new SuspectedBug("Cart.java", 3, "E", null, "CartTest", "total();")),
                List.of(new ChangedFile("Cart.java", List.of(2), List.of(new ChangedFile.Method("total", 1, 4, "")))),
                List.of(new Moment(5, 1)));
    }

    static Answers answers() {
        return new Answers(
                1,
                List.of(
                        new Answers.Answer("one", Answers.Verdict.BUG, Map.of("n", "8", "b", "false")),
                        new Answers.Answer("two", Answers.Verdict.KEEP, Map.of()),
                        new Answers.Answer("row", Answers.Verdict.BUG, Map.of("v", "b")),
                        new Answers.Answer("u", Answers.Verdict.BUG, Map.of("v", "b"))));
    }

    /** A row of a text block, whose last character is its value. */
    static NewTest row(String source) {
        return test("row", NewTest.Form.CSV_ROW, source, source.length() - 1, source.length());
    }

    /** Puts a string in place of a part of {@link #OLD_TEST}. */
    static NewTest update(String id, int start, int length) {
        String source = OLD_TEST.substring(0, start) + "\"a\"" + OLD_TEST.substring(start + length);
        return test(id, NewTest.Form.UPDATE, source, start, start + 3);
    }

    private static NewTest test(String id, NewTest.Form form, String source, int start, int end) {
        var value = new ExpectedValue(
                "v", ValueType.STRING, start, end, "x", "a", List.of(), List.of("b"), false, Map.of("b", "m"));
        var seed = new Seed(Samples.PATH, "CartTest", "old", 4, OLD_TEST);
        return new NewTest(
                id,
                Samples.PATH,
                "CartTest",
                "old",
                Framework.JUPITER,
                3,
                source,
                List.of(),
                List.of(value),
                seed,
                List.of(),
                List.of(),
                List.of("m"),
                form,
                NewTest.OnParent.SAME);
    }

    /** Mostly with other values of the right type, since only those get past the reader. */
    static Arbitrary<String> mutationsOf(String json) {
        JsonNode original = MAPPER.readTree(json);
        return Arbitraries.randomValue(random -> {
            JsonNode tree = original.deepCopy();
            List<Place> places = new ArrayList<>();
            collect(tree, places);
            do {
                Place place = any(places, random);
                place.replace().accept(mutated(place.node(), places, random));
            } while (random.nextBoolean());
            String text = tree.toString();
            int at = random.nextInt(text.length());
            return switch (random.nextInt(20)) {
                case 0 -> text.substring(0, at);
                case 1 -> text.substring(0, at) + any(SYNTAX, random) + text.substring(at + 1);
                case 2 -> "{\"later\":" + any(NUMBERS, random) + "," + text.substring(1);
                default -> text;
            };
        });
    }

    private record Place(JsonNode node, Consumer<JsonNode> replace) {}

    private static void collect(JsonNode node, List<Place> places) {
        if (node instanceof ObjectNode object) {
            object.properties()
                    .forEach(field ->
                            places.add(new Place(field.getValue(), other -> object.set(field.getKey(), other))));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size())
                    .forEach(index -> places.add(new Place(array.get(index), other -> array.set(index, other))));
        }
        node.forEach(child -> collect(child, places));
    }

    private static JsonNode mutated(JsonNode node, List<Place> places, Random random) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (random.nextInt(12) == 0) {
            return random.nextBoolean()
                    ? nodes.nullNode()
                    : any(places, random).node().deepCopy();
        } else if (node.isNumber()) {
            return random.nextBoolean()
                    ? nodes.numberNode(node.longValue() + random.nextInt(-3, 4))
                    : nodes.rawValueNode(new RawValue(any(NUMBERS, random)));
        } else if (node.isString()) {
            String text = node.asString();
            int at = random.nextInt(text.length() + 1);
            String other = any(TEXTS, random);
            return nodes.stringNode(random.nextBoolean() ? other : text.substring(0, at) + other + text.substring(at));
        } else if (node instanceof ArrayNode array && !array.isEmpty()) {
            int index = random.nextInt(array.size());
            ArrayNode copy = array.deepCopy();
            if (random.nextBoolean()) {
                return copy.add(array.get(index).deepCopy());
            }
            copy.remove(index);
            return copy;
        }
        return node;
    }

    private static <T> T any(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
