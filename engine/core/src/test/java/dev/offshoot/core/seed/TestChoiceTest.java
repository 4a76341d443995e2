package dev.offshoot.core.seed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.project.Miniature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestChoiceTest {
    private static final Map<String, String> TESTS = Map.of(
            "TaxTest", "",
            "DirectTest", "new a.Tax();",
            "BillTest", "new a.Bill();",
            "ByNameTest", "String name = \"a.Tax\";",
            "ByFileTest", "String name = \"/rules.xml\";",
            "LoaderTest", "new c.Loader();",
            "TollTest", "new a.Toll();",
            "OtherTest", "new c.Other();");

    private Miniature project;

    @BeforeEach
    void write(@TempDir Path root) throws IOException {
        project = new Miniature(
                root, TESTS.keySet().stream().map(name -> "t." + name).toArray(String[]::new));
        project.write("main/a/Charge.java", "public interface Charge {}");
        project.write("main/a/Tax.java", "public class Tax implements Charge {}");
        project.write("main/a/Toll.java", "public class Toll implements Charge {}");
        project.write("main/a/Bill.java", "public class Bill { Charge charge = new Tax(); }");
        project.write("main/c/Other.java", "public class Other {}");
        project.write(
                "main/c/Loader.java",
                "public class Loader { Object load(String name) throws Exception { return Class.forName(\"a.\".concat(name)); } }");
        project.write("classes/test/rules.xml", "<rule class='a.Bill'/>");
        for (Map.Entry<String, String> test : TESTS.entrySet()) {
            project.write(
                    "test/t/" + test.getKey() + ".java",
                    "class " + test.getKey() + " { @org.junit.jupiter.api.Test void runs() {" + test.getValue()
                            + "} }");
        }
    }

    @Test
    void theOwnTestComesFirstThenThoseThatCanReachItThenASiblings() throws IOException {
        assertThat(chosen(test -> false))
                .containsExactly(
                        "t.TaxTest",
                        "t.ByNameTest",
                        "t.DirectTest",
                        "t.BillTest",
                        "t.LoaderTest",
                        "t.ByFileTest",
                        "t.TollTest");
    }

    @Test
    void oneThatWasSeenToMissItIsLeftOutUnlessItIsItsOwn() throws IOException {
        assertThat(chosen(test -> true)).containsExactly("t.TaxTest", "t.TollTest");
    }

    @Test
    void anyTestMayReachAClassThatIsAService() throws IOException {
        project.write("classes/main/META-INF/services/a.Charge", "a.Tax");

        assertThat(chosen(test -> false)).hasSize(TESTS.size()).endsWith("t.OtherTest", "t.TollTest");
    }

    @Test
    void orThatAFrameworkMayScanFor() throws IOException {
        project.write(
                "main/a/Bill.java",
                "@org.junit.jupiter.api.Tag(\"bean\") public class Bill { Charge charge = new Tax(); }");

        assertThat(chosen(test -> false)).hasSize(TESTS.size());
    }

    @Test
    void orThatCucumbersStepsUse() throws IOException {
        project.write(
                "test/t/Steps.java",
                "class Steps { String given = \"Lio/cucumber/java/en/Given;\"; Object bill = new a.Bill(); }");

        assertThat(chosen(test -> false)).hasSize(TESTS.size());
    }

    private List<String> chosen(Predicate<String> knownToMiss) throws IOException {
        project.build();
        return TestChoice.nearestFirst(
                new TestClasses(project.module),
                project.module.directory(),
                project.product(),
                Set.of("a/Tax"),
                knownToMiss);
    }
}
