package dev.offshoot.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UpdateTest {
    private static final String OLD = "    void old() {\n        assertEquals(7, total());\n    }";
    private static final String FILE = "class CartTest {\n" + OLD + "\n}\n";
    private static final String NEW = OLD.replace("7", "12");

    @Test
    void theDiffChangesOneLine() {
        assertThat(patch(FILE, update(OLD, NEW), Variant.AS_FOUND).diff())
                .asString(UTF_8)
                .endsWith("""
                        @@ -1,5 +1,5 @@
                         class CartTest {
                             void old() {
                        -        assertEquals(7, total());
                        +        assertEquals(12, total());
                             }
                         }
                        """);
    }

    @Test
    void whileItIsOffTheTestStaysAsItIsUnderAComment() {
        Patch patch = patch(FILE, update(OLD, NEW), new Variant(Map.of("v", "13"), "Awaiting review"));
        assertThat(patch.files().get(Samples.PATH))
                .asString(UTF_8)
                .isEqualTo("class CartTest {\n    // Awaiting review\n    // Proposed in place of 7: 13\n" + OLD
                        + "\n}\n");
        assertThat(patch.placements()).containsEntry("u", new Patch.Placement(Samples.PATH, 2, 6));
    }

    @Test
    void anUpdateThatChangesMoreThanALiteralIsRefused() {
        String call = OLD.replace("7", "sum()");
        assertThatThrownBy(() -> patch(FILE, update(OLD, NEW.replace("total()", "12")), Variant.AS_FOUND))
                .hasMessageContaining("more than");
        assertThatThrownBy(() -> patch(FILE.replace(OLD, call), update(call, NEW), Variant.AS_FOUND))
                .hasMessageContaining("more than");
        assertThatThrownBy(() -> patch(FILE.replace("total", "other"), update(OLD, NEW), Variant.AS_FOUND))
                .hasMessageContaining("other text on line 3");
    }

    private static Patch patch(String file, NewTest test, Variant variant) {
        return Patch.of(
                List.of(Samples.EXISTING),
                List.of(test),
                Map.of(Samples.PATH, file.getBytes(UTF_8)),
                Map.of("u", variant));
    }

    private static NewTest update(String old, String source) {
        int at = source.indexOf("12");
        var value = new ExpectedValue("v", ValueType.INT, at, at + 2, "total()", "12", List.of(), List.of("13"), false);
        return new NewTest(
                "u",
                Samples.PATH,
                "CartTest",
                "old",
                Framework.JUPITER,
                1,
                source,
                List.of(),
                List.of(value),
                new Seed(Samples.PATH, "CartTest", "old", 2, old),
                List.of(),
                List.of(),
                List.of(),
                NewTest.Form.UPDATE,
                NewTest.OnParent.DIFFERENT);
    }
}
