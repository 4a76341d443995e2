package dev.offshoot.core.patch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.Import;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.ValueType;
import dev.offshoot.model.Variant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReformattedTest {
    private static final String ORIGINAL = """
            package a;

            import b.B;

            class ATest {
              void   old() {}
            }
            """;
    private static final String FORMATTED = """
            package a;

            import static c.C.check;

            import b.B;

            class ATest {
              void old() {}

              void fresh() {
                check(
                    "a b", 1);
              }
            }
            """;
    private static final String SOURCE = "  void fresh() {\n    check(\"a b\", 1);\n  }";

    @Test
    void onlyOurLinesChangeAndValuesKeepTheirPlaces() {
        var file = new TestFile("ATest.java", "UTF-8", null);
        NewTest test = reformatted(file, FORMATTED).of(fresh());

        assertThat(patched(file, test)).isEqualTo(FORMATTED.replace("void old", "void   old"));
        assertThat(new Variant(Map.of("v", "c"), null).source(test)).contains("check(\n        \"c\", 1);");
    }

    @Test
    void aNewFileIsTakenWhole() {
        String licensed = "// Licence\n" + FORMATTED;
        Reformatted reformatted = reformatted(new TestFile("ATest.java", "UTF-8", ORIGINAL), licensed);

        assertThat(patched(reformatted.file(), reformatted.of(fresh()))).isEqualTo(licensed);
    }

    @Test
    void aMethodWhoseCodeOrIndentationWouldChangeStaysAsItWas() {
        var file = new TestFile("ATest.java", "UTF-8", null);
        for (String other : List.of(FORMATTED.replace("\"a b\"", "\"a\" + \" b\""), FORMATTED.replace("  ", "\t"))) {
            assertThat(reformatted(file, other).of(fresh()).source()).isEqualTo(SOURCE);
        }
    }

    @Test
    void anImportThatCheckstyleWantsApartGetsItsOwnGroupInAnExistingFile() {
        var file = new TestFile("ATest.java", "UTF-8", null);
        NewTest test = fresh().withSource(SOURCE, List.of(new Import("import a.z.Z;", 2)), fresh().values());
        String parted = ImportGroups.parted(
                patched(file, test), List.of("ImportOrder: 'b.B' should be separated from previous imports"));

        var reformatted = new Reformatted(
                file, ORIGINAL, SourceFile.parse(file.path(), parted, UTF_8).orElseThrow(), List.of(test));

        assertThat(patched(file, reformatted.of(test)))
                .startsWith("package a;\n\nimport a.z.Z;\n\nimport b.B;\n\nclass");
    }

    private static Reformatted reformatted(TestFile file, String text) {
        return new Reformatted(
                file, ORIGINAL, SourceFile.parse(file.path(), text, UTF_8).orElseThrow(), List.of(fresh()));
    }

    private static String patched(TestFile file, NewTest test) {
        Patch patch = Patch.of(List.of(file), List.of(test), Map.of(file.path(), ORIGINAL.getBytes(UTF_8)), Map.of());
        return new String(patch.files().get(file.path()), UTF_8);
    }

    private static NewTest fresh() {
        int start = SOURCE.indexOf('"');
        return new NewTest(
                "t1",
                "ATest.java",
                "a.ATest",
                "fresh",
                Framework.JUNIT3,
                6,
                SOURCE,
                List.of(new Import("import static c.C.check;", 3)),
                List.of(new ExpectedValue(
                        "v", ValueType.STRING, start, start + 5, "x", "a b", List.of(), List.of(), false)),
                null,
                List.of(),
                List.of(),
                List.of(),
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN);
    }
}
