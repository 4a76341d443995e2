package dev.offshoot.core.verify;

import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import java.util.List;

/** New tests for the shop sample. Each one's id is its name. */
final class SampleTests {
    static final String FOLDER = "till/src/test/java/shop/";
    static final List<TestFile> FILES = List.of(
            new TestFile(FOLDER + "PricesTest.java", "ISO-8859-1", null),
            new TestFile(FOLDER + "AbstractStockTest.java", "ISO-8859-1", null),
            new TestFile(FOLDER + "NewTest.java", "ISO-8859-1", "package shop;\n\nclass NewTest {\n}\n"));

    private SampleTests() {}

    static NewTest test(String name, String body) {
        return test("PricesTest", 19, name, body);
    }

    static NewTest test(String className, int afterLine, String name, String body) {
        String source = "    @org.junit.jupiter.api.Test\n    void " + name + "() throws Exception {\n        " + body
                + "\n    }";
        return new NewTest(
                name,
                FOLDER + className + ".java",
                "shop." + className,
                name,
                Framework.JUPITER,
                afterLine,
                source,
                List.of(),
                List.of(),
                null,
                List.of(),
                List.of(),
                List.of(),
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN);
    }
}
