package dev.offshoot.core.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.project.Miniature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecompilerTest {
    private static final String PRICE =
            "public class Price { public static final int TAX = 1; public static int of(long n) { return 1; } }";

    private Miniature project;

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        project = new Miniature(root);
        project.write("main/a/Price.java", PRICE);
        project.write("main/a/Rates.java", "public class Rates { public static final int ALL = Price.TAX + 1; }");
        project.write("main/a/Bill.java", "public class Bill { int sum(int more) { return Rates.ALL + more; } }");
        project.write("test/a/PriceTest.java", "class PriceTest { int one() { return Price.of(1); } }");
        project.build("-parameters");
    }

    @Test
    void aNewOverloadAndAConstantReachTheirUsersAsInAFullBuild() throws IOException {
        Map<String, String> before = digests();

        assertThat(update(
                        "public class Price { public static final int TAX = 7; public static int of(long n) { return 1; }"
                                + " public static int of(int n) { return new Object() {}.hashCode(); } }"))
                .isTrue();

        Map<String, String> ours = digests();
        project.build("-parameters");
        assertThat(ours).isEqualTo(digests()).containsKey("a/Price$1");
        assertThat(before)
                .allSatisfy(
                        (name, digest) -> assertThat(ours.get(name)).as(name).isNotEqualTo(digest));
    }

    @Test
    void classesThatJavacAloneDidNotMakeAreLeftToTheBuild() throws IOException {
        project.write("main/a/Price.java", PRICE.replace("return 1", "return 99"));
        project.build("-parameters");

        assertThat(update(PRICE.replace("return 1", "return 2"))).isFalse();
    }

    @Test
    void alsoWhereOnlyAUserOfTheChangeIsSuchAClass() throws IOException {
        String rates = "public class Rates { public static final int ALL = Price.TAX + 1; }";
        project.write("main/a/Rates.java", rates.replace("}", "static { System.gc(); } }"));
        project.build("-parameters");
        project.write("main/a/Rates.java", rates);

        assertThat(update(PRICE.replace("TAX = 1", "TAX = 7"))).isFalse();
    }

    @Test
    void soAreANewParentANewAnnotationAndCodeThatDoesNotCompile() throws IOException {
        assertThat(update(PRICE.replace("Price", "Price implements Cloneable"))).isFalse();
        assertThat(update("@org.junit.jupiter.api.Tag(\"new\") " + PRICE)).isFalse();
        assertThat(update(PRICE.replace("return 1", "return"))).isFalse();
        assertThat(update(PRICE.replace(" of(", " renamed("))).isFalse();
    }

    private boolean update(String price) throws IOException {
        return new Recompiler(
                        List.of(project.module), Files.createTempDirectory(project.module.directory(), "replaced"))
                .update(Map.of(
                        project.write("main/a/Price.java", price),
                        Optional.of(("package a; " + PRICE).getBytes(UTF_8))));
    }

    private Map<String, String> digests() {
        Program all = Program.of(List.of(project.module.classes(), project.module.testClasses()));
        return all.classes().stream().collect(Collectors.toMap(type -> type.name, type -> all.digestOf(type.name)));
    }
}
