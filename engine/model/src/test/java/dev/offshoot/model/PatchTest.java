package dev.offshoot.model;

import static dev.offshoot.model.Samples.FILE;
import static dev.offshoot.model.Samples.PATH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PatchTest {

    @Test
    void testsKeepTheirOrderAndShareTheirImports() {
        Import b = new Import("import b.B;", 1);
        Patch patch = patch(
                Map.of("two", new Variant(Map.of("n", "-1", "b", "false"), "Not yet")),
                Samples.test("two", PATH, Framework.JUPITER, 4, new Import("import b.B.C;", 1), b),
                Samples.test("one", PATH, Framework.JUPITER, 4, b));

        assertThat(new String(patch.files().get(PATH), UTF_8)).isEqualTo("""
                import static x.X.assertFalse;
                import a.A;
                import b.B;
                import b.B.C;

                class CartTest {
                    void old() {}

                    @org.junit.jupiter.api.Disabled("Not yet")
                    @Test
                    void two() {
                        assertFalse(is(-1, "caf\u00e9"));
                    }

                    @Test
                    void one() {
                        assertTrue(is(7, "caf\u00e9"));
                    }
                }
                """);
        assertThat(patch.placements())
                .isEqualTo(Map.of("two", new Patch.Placement(PATH, 9, 13), "one", new Patch.Placement(PATH, 15, 18)));
        assertThat(patch.addedLines()).isEqualTo(14);
    }

    @ParameterizedTest
    @CsvSource({"JUNIT4,@org.junit.Ignore(\"Why\"),testOne", "JUNIT3,// Switched off by its name: Why,disabledTestOne"})
    void eachFrameworkIsSwitchedOffInItsOwnWay(Framework framework, String mark, String name) {
        assertThat(new Variant(Map.of(), "Why").source(Samples.test("testOne", PATH, framework, 4)))
                .startsWith("    " + mark + "\n    @Test\n    void " + name + "()");
    }

    @Test
    void testNgIsSwitchedOffByAnAttribute() {
        assertThat(new Variant(Map.of(), "Why").source(Samples.test("one", PATH, Framework.TESTNG, 4)))
                .startsWith("    // Why\n    @Test(enabled = false)\n    void one()");
    }

    static Stream<Arguments> files() {
        return Stream.of(
                argumentSet("CRLF", PATH, "UTF-8", FILE.replace("\n", "\r\n"), 4, "\"));\r\n    }\r\n}", true),
                argumentSet("BOM", PATH, "UTF-8", "\ufeff" + FILE, 4, "\ufeffimport z.Z;\nimport a", false),
                argumentSet("Latin-1", PATH, "ISO-8859-1", FILE + "// \u00fc\n", 4, "caf\u00e9", true),
                argumentSet("ASCII", PATH, "US-ASCII", FILE, 4, "caf\\" + "u00e9", true),
                argumentSet("no last newline", PATH, "UTF-8", FILE.strip(), 4, "    }\n}", true),
                argumentSet("at the very end", PATH, "UTF-8", FILE.strip(), 5, "}\n\n    @Test", false),
                argumentSet("two hunks", PATH, "UTF-8", "\n".repeat(20) + FILE, 24, "{}\n\n    @Test", true),
                argumentSet("spaces", "my tests/A b.java", "UTF-8", FILE, 4, "one", true));
    }

    @ParameterizedTest
    @MethodSource("files")
    void gitAppliesTheDiffToGiveThePatchedBytes(
            String path,
            String encoding,
            String text,
            int afterLine,
            String expected,
            boolean addsOnly,
            @TempDir Path folder)
            throws IOException, InterruptedException {
        Charset charset = Charset.forName(encoding);
        String created = "new \"folder\"/NewTest.java";
        Patch patch = Patch.of(
                List.of(new TestFile(path, encoding, null), new TestFile(created, "UTF-8", "class NewTest {\n}\n")),
                List.of(
                        Samples.test("one", path, Framework.JUPITER, afterLine, new Import("import z.Z;", 0)),
                        Samples.test("two", created, Framework.JUPITER, 1)),
                Map.of(path, text.getBytes(charset)),
                Map.of());
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text, charset);
        Files.write(folder.resolve("patch.diff"), patch.diff());

        Process git = new ProcessBuilder("git", "-c", "core.autocrlf=false", "apply", "patch.diff")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(git.getInputStream().readAllBytes(), UTF_8);

        assertThat(git.waitFor()).as(said).isZero();
        assertThat(patch.paths()).containsExactlyInAnyOrder(path, created);
        patch.files().forEach((name, bytes) -> assertThat(folder.resolve(name)).hasBinaryContent(bytes));
        assertThat(Files.readString(folder.resolve(path), charset)).contains(expected);
        assertThat(new String(patch.diff(), charset).lines().noneMatch(line -> line.matches("-[^-].*")))
                .isEqualTo(addsOnly);
    }

    @Test
    void noTestsGiveAnEmptyDiff() {
        assertThat(patch(Map.of()).diff()).isEmpty();
    }

    @Test
    void aLineThatTheFileLacksIsRefused() {
        assertThatThrownBy(() -> patch(Map.of(), Samples.test("one", PATH, Framework.JUPITER, 6)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("has no line 6");
    }

    private static Patch patch(Map<String, Variant> variants, NewTest... tests) {
        return Patch.of(List.of(Samples.EXISTING), List.of(tests), Map.of(PATH, FILE.getBytes(UTF_8)), variants);
    }

    @Test
    void theLinesThatACapCountsAreThoseOfThePatch() {
        NewTest test = Samples.report().tests().get(0);
        List<NewTest> tests = List.of(test, test.withIdAndName("other", test.name()));
        List<TestFile> files = List.of(new TestFile(test.path(), "UTF-8", "\n".repeat(30)));
        int lines = Patch.of(files, tests, Map.of(), Map.of()).addedLines();

        assertThat(new Caps(2, lines, 4).exceededBy(tests, files)).isEmpty();
        assertThat(new Caps(2, lines - 1, 4).exceededBy(tests, files)).contains(lines - 1 + " lines");
        assertThat(new Caps(2, lines, 3).exceededBy(tests, files)).contains("3 values");
        assertThat(new Caps(1, lines, 4).exceededBy(tests, files)).contains("1 test");
    }
}
