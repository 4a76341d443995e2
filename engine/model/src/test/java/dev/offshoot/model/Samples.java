package dev.offshoot.model;

import java.util.List;

/** A small report for tests. */
final class Samples {

    static final String PATH = "src/test/java/CartTest.java";
    static final String FILE = "import a.A;\n\nclass CartTest {\n    void old() {}\n}\n";
    static final TestFile EXISTING = new TestFile(PATH, "UTF-8", null);

    private Samples() {}

    static ExpectedValue open(ValueType type) {
        return new ExpectedValue("v", type, 0, 0, "x", "", List.of(), List.of(), false);
    }

    static NewTest test(String name, String path, Framework framework, int afterLine, Import... imports) {
        String source = "    @Test\n    void " + name + "() {\n        assertTrue(is(7, \"caf\u00e9\"));\n    }";
        int call = source.indexOf("assertTrue");
        int seven = source.indexOf('7');
        List<Choice> choices = List.of(
                new Choice("false", "assertFalse", List.of(new Import("import static x.X.assertFalse;", 0))),
                new Choice("true", "assertTrue", List.of()));
        List<ExpectedValue> values = List.of(
                new ExpectedValue("n", ValueType.INT, seven, seven + 1, "n", "7", List.of(), List.of("8"), false),
                new ExpectedValue(
                        "b", ValueType.BOOLEAN, call, call + 10, "is", "true", choices, List.of("false"), false));
        return new NewTest(
                name,
                path,
                "CartTest",
                name,
                framework,
                afterLine,
                source,
                List.of(imports),
                values,
                new Seed(path, "CartTest", "old", 4, "    void old() {}"),
                List.of("An edit."),
                List.of(name, "both"),
                List.of(),
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN);
    }

    static Report report() {
        Miss miss = new Miss(Miss.Reason.OUT_OF_BUDGET, "Give it longer.");
        return new Report(
                1,
                "",
                "abc",
                Long.MAX_VALUE,
                List.of(goal("one", null), goal("two", null), goal("both", null), goal("left", miss)),
                List.of(EXISTING),
                List.of(test("one", PATH, Framework.JUPITER, 4), test("two", PATH, Framework.JUPITER, 4)),
                List.of("A lone surrogate: \ud800."),
                List.of(),
                List.of());
    }

    private static GoalResult goal(String id, Miss miss) {
        return new GoalResult(id, GoalResult.Kind.BRANCH, "Cart.java", 3, "Cart.total()", "true", miss);
    }
}
