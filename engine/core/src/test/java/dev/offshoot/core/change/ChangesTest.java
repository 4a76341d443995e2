package dev.offshoot.core.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.git.TestRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangesTest {
    private static final String BEFORE = """
            class Cart {
                Cart(int size) { this.size = size; }
                int total(int n, boolean sale) {
                    if (n > 3
                            && sale
                            && n < 9) {
                        log(n);
                        return 1;
                    }
                    return n;
                }
                int size;
            }
            """;

    @Test
    void layoutCommentsAnnotationsFinalAndMovesAreNoChange() {
        assertThat(changedLines("""
                import java.util.List;
                final class Cart {
                    final int size; // Moved up.
                    @Deprecated int total(final int n, final boolean sale) {
                        if (n>3 && sale && n<9) { log(n); return 1; } /* Joined. */ return n;
                    }
                    Cart(int size) {
                        this.size = size;
                    }
                }
                """)).isEmpty();
    }

    @Test
    void onlyTheEditedLineOfAStatementIsChanged() {
        assertThat(changedLines(BEFORE.replace("n < 9", "n < 8"))).containsExactly(6);
    }

    @Test
    void aLineThatOnlyLostTokensIsChanged() {
        assertThat(changedLines(BEFORE.replace("log(n)", "log()"))).containsExactly(7);
        assertThat(changedLines(BEFORE.replace("                && sale\n", "")))
                .isNotEmpty()
                .isSubsetOf(4, 5);
        assertThat(changedLines(BEFORE.replace(" this.size = size; ", ""))).containsExactly(2);
    }

    @Test
    void aDeletedLineLeavesItsNeighboursUnchanged() {
        assertThat(changedLines(BEFORE.replace("            log(n);\n", ""))).isEmpty();
    }

    @Test
    void aNewStatementIsNotConfusedWithItsLookalike() {
        assertThat(changedLines(
                        BEFORE.replace("        if (n > 3", "        if (n > 99) return 1;\n        if (n > 3")))
                .containsExactly(4);
    }

    @Test
    void aNewNameOrSignatureLeavesTheBodyUnchanged() {
        assertThat(changedLines(BEFORE.replace("int n,", "long n,"))).containsExactly(3);
        assertThat(changedLines(BEFORE.replace("total", "sum"))).containsExactly(3);
    }

    @Test
    void aNewOverloadAndTheNewestSyntaxAreChanged() {
        assertThat(changedLines(BEFORE.replace("    int size;\n", """
                    int size;
                    int total(Object o) {
                        // No code here.
                        return switch (o) { case Pair(int a, _) when a > 0 -> a; default -> 0; };
                    }
                """))).containsExactly(13, 15, 16);
    }

    @Test
    void aTextBlockChangesWithItsTextAndNotWithItsIndentation() {
        String block = "class Cart {\n String s = \"\"\"\n  one\n  \"\"\";\n}";
        assertThat(changedLines(block, block.replace("\n  ", "\n      "))).isEmpty();
        assertThat(changedLines(block, block.replace("one", "two"))).containsExactly(2);
    }

    @Test
    void aSourceThatDoesNotParseIsComparedAsText() {
        assertThat(changedLines(BEFORE.replace("return 1;", "return # 1"))).containsExactly(8);
    }

    @Test
    void aRenamedClassAndAMemberMovedBetweenFilesAreNoChange(@TempDir Path folder) throws IOException {
        String helper = "static int twice(int n) {\n return n * 2;\n}\n";
        TestRepository repository = TestRepository.in(folder).write("Cart.java", BEFORE);
        repository
                .write("A.java", "class A {\n" + helper + "}")
                .write("B.java", "class B {\n}")
                .commit();
        repository.git("rm", "Cart.java");
        repository.write(
                "shop/Basket.java",
                "package shop; " + BEFORE.replace("Cart", "Basket").replace("n < 9", "n < 7"));
        repository.write("A.java", "class A {\n}").write("B.java", "class B {\n" + helper + "}");
        repository.write("README", "Not Java.").commit();

        assertThat(Changes.between(Revisions.resolve(folder, null, null)).lines())
                .isEqualTo(Map.of("shop/Basket.java", Set.of(6)));
        assertThat(Changes.between(Revisions.resolve(folder, null, "HEAD~")).lines())
                .containsOnlyKeys("A.java", "B.java", "Cart.java");
    }

    private static Set<Integer> changedLines(String after) {
        return changedLines(BEFORE, after);
    }

    private static Set<Integer> changedLines(String before, String after) {
        SourceComparison comparison = new SourceComparison();
        comparison.add("Cart.java", before.getBytes(UTF_8), "Cart.java", after.getBytes(UTF_8));
        return comparison.change().lines().getOrDefault("Cart.java", Set.of());
    }
}
