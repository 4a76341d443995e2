package dev.offshoot.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;

/** A spoiled report, answers file or list of silences is refused, or is as good as any other. */
@AddLifecycleHook(Fuzzing.class)
class DocumentsPropertiesTest {
    private static final Map<String, byte[]> ORIGINALS = Map.of(Samples.PATH, Documents.FILE.getBytes(UTF_8));
    private static final Variant OFF = new Variant(Map.of(), "Why");

    @Provide
    Arbitrary<String> reports() {
        return Documents.mutationsOf(ReportJson.write(Documents.report()));
    }

    @Provide
    Arbitrary<String> answers() {
        return Documents.mutationsOf(AnswersJson.write(Documents.answers()));
    }

    @Provide
    Arbitrary<String> silences() {
        return Documents.mutationsOf(
                SilencesJson.write(List.of(new Silence("Cart.java", "Cart.total()", "true", "if (a)"))));
    }

    @Property(tries = 50)
    void aReportIsRefusedOrReadsBackAndRenders(@ForAll("reports") String json) {
        Fuzzing.check(() -> {
            Fuzzing.unlessRefused(() -> ReportJson.read(json)).ifPresent(report -> {
                assertThat(ReportJson.read(ReportJson.write(report))).isEqualTo(report);
                render(report, Map.of());
                render(
                        report,
                        report.tests().stream()
                                .collect(Collectors.toMap(NewTest::id, test -> OFF, (one, same) -> one)));
                review(report, Documents.answers());
            });
        });
    }

    @Property(tries = 50)
    void answersAreRefusedOrReadBackAndApply(@ForAll("answers") String json) {
        Fuzzing.check(() -> {
            Fuzzing.unlessRefused(() -> AnswersJson.read(json)).ifPresent(answers -> {
                assertThat(AnswersJson.read(AnswersJson.write(answers))).isEqualTo(answers);
                review(Documents.report(), answers);
            });
        });
    }

    @Property(tries = 50)
    void silencesAreRefusedOrReadBack(@ForAll("silences") String json) {
        Fuzzing.check(() -> {
            Fuzzing.unlessRefused(() -> SilencesJson.read(json))
                    .ifPresent(silences -> assertThat(SilencesJson.read(SilencesJson.write(silences)))
                            .isEqualTo(silences));
        });
    }

    @Test
    void whatIsMutatedIsSound() {
        Reviewed reviewed = Reviewed.of(Documents.report(), Documents.answers());

        assertThat(patch(reviewed.report().tests(), reviewed.variants()).placements())
                .hasSize(4);
    }

    @Test
    void anUpdateReplacesNothingButAWholeLiteral() {
        String old = Documents.OLD_TEST;
        List<String> replaced = new ArrayList<>();
        for (int start = 0; start < old.length(); start++) {
            for (int length = 1; length <= Math.min(10, old.length() - start); length++) {
                try {
                    patch(List.of(Documents.update("u", start, length)), Map.of());
                    replaced.add(old.substring(start, start + length));
                } catch (FormatException e) {
                    assertThat(e).hasMessageContaining("changes more than");
                }
            }
        }
        assertThat(replaced).containsExactly("-7", "7", "\"a\"", "\"b\"");
    }

    @Test
    void updatesThatOverlapAreRefused() {
        int at = Documents.OLD_TEST.indexOf("-7");

        assertThatThrownBy(() ->
                        patch(List.of(Documents.update("u", at, 2), Documents.update("w", at + 1, 1)), Map.of()))
                .hasMessageContaining("the same place");
    }

    @Test
    void anUpdateAfterTheLastPossibleLineIsRefused() {
        NewTest update = Documents.update("u", Documents.OLD_TEST.indexOf("-7"), 2);

        assertThatThrownBy(() -> patch(List.of(update.withAfterLine(Integer.MAX_VALUE)), Map.of()))
                .isInstanceOf(FormatException.class);
    }

    @Test
    void aValueOutsideItsTestIsRefusedInOneLine() {
        NewTest row = Documents.row("1, a").withIdAndName("a\nb", "old");

        assertThatThrownBy(() -> OFF.code(row, row.values().get(0).shifted(1)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("test a b lies outside");
    }

    @Test
    void aLineEndInAValueDoesNotSwitchItsRowOn() {
        String source = new Variant(Map.of("v", "a\n2, \\n\r3"), "Why").source(Documents.row("1, a"));

        assertThat(source.translateEscapes().lines()).containsExactly("# Why", "# 1, 'a", "# 2, \\n", "# 3'");
    }

    @Test
    void aMethodIsSwitchedOffAboveCodeThatStandsBetweenComments() {
        String source = "/* a */ @Test void one() { /* b */\n}";

        assertThat(OFF.source(method(Framework.JUNIT4, source))).isEqualTo("@org.junit.Ignore(\"Why\")\n" + source);
    }

    @Test
    void aLongTestTakesLinearTime() {
        NewTest blankLines = method(Framework.TESTNG, "\n".repeat(200_000) + "void one() {}");
        NewTest blanks = method(Framework.JUNIT4, "//" + " ".repeat(200_000) + "void one() {}");
        NewTest misnamed = blanks.withIdAndName("one", " ".repeat(100_000));

        Fuzzing.bounded(() -> patch(List.of(blankLines), Map.of("one", OFF)));
        Fuzzing.bounded(() -> OFF.source(blanks));
        assertThat(Fuzzing.bounded(() -> Fuzzing.unlessRefused(() -> OFF.source(misnamed))))
                .isEmpty();
    }

    private static NewTest method(Framework framework, String source) {
        return Samples.test("one", Samples.PATH, framework, 6).withSource(source, List.of(), List.of());
    }

    private static Patch patch(List<NewTest> tests, Map<String, Variant> variants) {
        return Patch.of(Documents.report().files(), tests, ORIGINALS, variants);
    }

    private static void review(Report report, Answers answers) {
        Fuzzing.unlessRefused(() -> Reviewed.of(report, answers))
                .ifPresent(reviewed -> render(reviewed.report(), reviewed.variants()));
    }

    private static void render(Report report, Map<String, Variant> variants) {
        Fuzzing.unlessRefused(() -> Patch.of(report.files(), report.tests(), ORIGINALS, variants))
                .ifPresent(patch -> {
                    long added = Stream.of(new String(patch.diff(), ISO_8859_1).split("\n"))
                            .filter(line -> line.startsWith("+"))
                            .count();
                    // Each file's header has one such line too.
                    assertThat(added)
                            .isEqualTo(patch.addedLines() + (long) patch.files().size());
                });
    }
}
