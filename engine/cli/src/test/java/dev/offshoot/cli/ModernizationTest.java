package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModernizationTest {
    private Session session;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        session = new Session(folder);
    }

    @Test
    void generateGoesOnFromAnEarlierRunOfTheSameCommitOnly() throws IOException {
        session.commitEdit(
                "src/main/java/Greeter.java",
                "public class Greeter {",
                "public class Greeter {\nstatic int chairs(int tables) { return 4 * tables; }");
        Report first = session.grow("generate", "--max-tests=1", "--resume");
        Report second = session.grow("generate", "--resume");

        assertThat(first.goals()).anyMatch(goal -> !goal.covered());
        assertThat(second.tests())
                .hasSizeGreaterThan(1)
                .startsWith(first.tests().get(0))
                .extracting(NewTest::name)
                .doesNotHaveDuplicates();
        assertThat(second.goals())
                .filteredOn(goal -> goal.method().matches(".*(greetings|chairs).*"))
                .allMatch(GoalResult::covered);
        session.git("apply", session.out.resolve("patch.diff").toString());
        session.commit();
        assertThat(session.run(null, "generate", "--resume").refusal(2)).contains("they are seeds now");
    }

    @Test
    void compareListsEachValueThatARevisionChangedAndNoneThatVariesByItself() throws IOException {
        session.commitEdit("src/test/java/GreeterTest.java", "assertEquals(2, Greeter.greetings(2));", """
                assertEquals(2, Greeter.greetings(2));
                assertEquals(1, Greeter.greetings(9));
                assertEquals(3, Greeter.greetings(3));
                org.junit.Assert.assertNotNull(java.util.UUID.randomUUID());""");
        session.commitEdit("src/main/java/Greeter.java", "return guests", "return 10 * guests");

        Session.Result result = session.run(null, "compare", "--base=HEAD~1");

        assertThat(result.out()).as(result.err()).isEqualToNormalizingNewlines("""
                GreeterTest#greetsEachOfAFew
                  GreeterTest.java:8
                    base: 2
                    head: 20, fails
                  GreeterTest.java:10
                    base: 3
                    head: 30, fails
                2 of 5 values differ.
                Left out, as they change from run to run: 1.
                """);
        assertThat(result.status()).isEqualTo(4);
    }
}
