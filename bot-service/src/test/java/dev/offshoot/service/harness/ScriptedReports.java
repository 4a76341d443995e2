package dev.offshoot.service.harness;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.Choice;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Import;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Moment;
import dev.offshoot.model.Mutant;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.Seed;
import dev.offshoot.model.SuspectedBug;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reports such as the engine writes for the sample project, made without running anything. */
public final class ScriptedReports {

    public static final String TESTS = "src/test/java/shop/shipping/ShippingRatesTest.java";
    public static final String RATES = "src/main/java/shop/shipping/ShippingRates.java";
    public static final String MARKUP = "<script>alert(1)</script>";

    public static final String UPDATED = "rates.price(2, Zone.DOMESTIC)";

    /** What a careful reader works out from the sample's code, by expression. */
    public static final Map<String, String> TRUTH = Map.of(
            "rates.price(31, Zone.DOMESTIC)", "IllegalArgumentException",
            "rates.price(2, Zone.OVERSEAS)", "1400",
            "rates.afterVoucher(800, \"HALF-\")", "400",
            "rates.deliveryDays(21)", "5",
            "rates.deliveryDays(10)", "2");

    private static final Map<Integer, List<Integer>> TRAILS = Map.of(
            9,
            List.of(8, 9),
            15,
            List.of(8, 11, 12, 14, 15, 17),
            26,
            List.of(22, 25, 26),
            38,
            List.of(33, 34, 35, 37, 38, 40),
            40,
            List.of(33, 34, 37, 40));
    private static final List<ChangedFile> CHANGES = List.of(new ChangedFile(
            RATES,
            List.of(11, 12, 13),
            List.of(
                    new ChangedFile.Method(
                            "price", 7, 18, "The price of sending a parcel.\n`kilos` up to 30, and not " + MARKUP),
                    new ChangedFile.Method("afterVoucher", 21, 29, "What is left to pay after a voucher."),
                    new ChangedFile.Method("deliveryDays", 32, 41, ""))));

    private ScriptedReports() {}

    public static Report sample(String head, int maxTests) {
        List<NewTest> tests = Stream.of(
                        test("pricesAParcelOverseas", "rates.price(2, Zone.OVERSEAS)", "350", 15),
                        test("pricesAParcelOf31Kilos", "rates.price(31, Zone.DOMESTIC)", "IllegalStateException", 9),
                        test("takesOffAHalfVoucher", "rates.afterVoucher(800, \"HALF-\")", "1600", 26),
                        test("deliveryDaysFor21Kilos", "rates.deliveryDays(21)", "3", 38),
                        test("deliveryDaysFor10Kilos", "rates.deliveryDays(10)", "5", 40))
                .limit(maxTests)
                .toList();
        List<GoalResult> goals = new ArrayList<>();
        tests.forEach(test -> goals.add(goal(test.goals().get(0), null)));
        goals.add(goal("28", new Miss(Miss.Reason.CONDITION_NOT_MET, "No input met its condition.")));
        return new Report(
                        1,
                        "",
                        head,
                        0,
                        goals,
                        List.of(new TestFile(TESTS, "UTF-8", null)),
                        tests,
                        List.of(),
                        List.of(),
                        List.of())
                .withCoverage(
                        CHANGES,
                        List.of(new Moment(0, 0), new Moment(4_000, 3), new Moment(9_500, 5), new Moment(21_000, 5)));
    }

    /** The same, with one test for each number of kilos from 1, which says that it takes that many days. */
    public static String many(int count) {
        List<NewTest> tests = IntStream.rangeClosed(1, count)
                .mapToObj(kilos -> test(
                        "deliveryDaysFor" + kilos + "Kilos",
                        "rates.deliveryDays(" + kilos + ")",
                        "" + kilos,
                        "" + (kilos + 1),
                        40))
                .toList();
        return withTests(tests);
    }

    /** A report of one test, whose one decoy is given. */
    public static String lone(String value, String decoy) {
        return withTests(List.of(test("pricesAParcelOverseas", "rates.price(2, Zone.OVERSEAS)", value, decoy, 15)));
    }

    /** One test with a text, a truth value and a number. */
    public static String ofSeveralTypes() {
        String source =
                "    @Test\n    void label() {\n        assertEquals(\"<b>Heavy</b> parcel\", label.text());\n        assertTrue(label.isRed());\n        assertEquals(1.5, label.size());\n    }";
        int text = source.indexOf('"');
        int truth = source.indexOf("assertTrue");
        int size = source.indexOf("1.5");
        List<Choice> choices =
                List.of(new Choice("true", "assertTrue", List.of()), new Choice("false", "assertFalse", List.of()));
        return withTests(List.of(test("label", "", "", "", 15)
                .withSource(
                        source,
                        List.of(),
                        List.of(
                                new ExpectedValue(
                                        "a",
                                        ValueType.STRING,
                                        text,
                                        text + 21,
                                        "label.text()",
                                        "<b>Heavy</b> parcel",
                                        List.of(),
                                        List.of(),
                                        false),
                                new ExpectedValue(
                                        "b",
                                        ValueType.BOOLEAN,
                                        truth,
                                        truth + 10,
                                        "label.isRed()",
                                        "true",
                                        choices,
                                        List.of("false"),
                                        false),
                                new ExpectedValue(
                                        "c",
                                        ValueType.DOUBLE,
                                        size,
                                        size + 3,
                                        "label.size()",
                                        "1.5",
                                        List.of(),
                                        List.of(),
                                        false)))));
    }

    private static String withTests(List<NewTest> tests) {
        Report sample = sample(ScriptedEngine.HEAD, ScriptedEngine.MOST_TESTS);
        return ReportJson.write(sample.withTests(sample.goals(), sample.files(), tests));
    }

    /** A report with an update, a test that only kills a mutant and has a value that nobody works out, and a bug. */
    public static Report behaviour(String base, String head) {
        NewTest found = test("deliveryDaysFor21Kilos", "rates.deliveryDays(21)", "3", 38);
        ExpectedValue days = found.values().get(0);
        var opaque = new ExpectedValue(
                "v", days.type(), days.start(), days.end(), days.subject(), days.value(), List.of(), List.of(), true);
        NewTest killer = found.withGoals(List.of())
                .withKills(List.of("m1"))
                .withOnParent(NewTest.OnParent.DIFFERENT)
                .withSource(found.source(), List.of(), List.of(opaque));
        Seed seed = found.seed();
        int at = seed.source().indexOf("700");
        var price = new ExpectedValue("v", ValueType.INT, at, at + 3, UPDATED, "750", List.of(), List.of("760"), false);
        var update = new NewTest(
                "u1",
                TESTS,
                seed.className(),
                seed.name(),
                Framework.JUPITER,
                seed.line() - 1,
                seed.source().replace("700", "750"),
                List.of(),
                List.of(price),
                seed,
                List.of(),
                List.of(),
                List.of(),
                NewTest.Form.UPDATE,
                NewTest.OnParent.DIFFERENT);
        return new Report(
                1,
                base,
                head,
                0,
                List.of(),
                List.of(new TestFile(TESTS, "UTF-8", null)),
                List.of(update, killer),
                List.of(),
                List.of(
                        new Mutant("m1", RATES, 38, "deliveryDays(int)", "returned 0 for 5"),
                        new Mutant("m2", RATES, 40, "deliveryDays(int)", "negated")),
                List.of(new SuspectedBug(
                        RATES,
                        26,
                        "java.lang.NullPointerException",
                        MARKUP,
                        seed.className(),
                        "rates.afterVoucher(800, null);")));
    }

    private static GoalResult goal(String line, Miss miss) {
        return new GoalResult(
                line,
                GoalResult.Kind.LINE,
                RATES,
                Integer.parseInt(line),
                "ShippingRates.price(int, Zone)",
                "the line",
                miss);
    }

    private static NewTest test(String name, String call, String decoy, int line) {
        return test(name, call, TRUTH.get(call), decoy, line);
    }

    private static NewTest test(String name, String call, String value, String decoy, int line) {
        boolean thrown = value.endsWith("Exception");
        String before = "    @Test\n    void " + name + "() {\n        " + (thrown ? "assertThrows(" : "assertEquals(");
        String source = before + value + (thrown ? ".class, () -> " : ", ") + call + ");\n    }";
        List<Choice> choices = !thrown
                ? List.of()
                : Stream.of(value, decoy, "ArithmeticException")
                        .map(type -> new Choice(type, type, List.of()))
                        .toList();
        ExpectedValue expected = new ExpectedValue(
                "v",
                thrown ? ValueType.EXCEPTION : ValueType.INT,
                before.length(),
                before.length() + value.length(),
                call,
                value,
                choices,
                List.of(decoy),
                false);
        Seed seed = new Seed(
                TESTS,
                "shop.shipping.ShippingRatesTest",
                "pricesADomesticParcel",
                11,
                "    @Test\n    void pricesADomesticParcel() {\n        assertEquals(700, rates.price(2, Zone.DOMESTIC));\n    }");
        return new NewTest(
                name,
                TESTS,
                seed.className(),
                name,
                Framework.JUPITER,
                14,
                source,
                thrown
                        ? List.of(new Import("import static org.junit.jupiter.api.Assertions.assertThrows;", 3))
                        : List.of(),
                List.of(expected),
                seed,
                List.of("Changed the call, and not to `" + MARKUP + "`."),
                List.of(String.valueOf(line)),
                List.of(),
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN,
                Map.of(RATES, TRAILS.get(line)));
    }
}
