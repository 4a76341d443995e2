package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.pipeline.TestGeneration;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These runs go by the clock, since a cap on runs uses nothing of earlier ones. No assertion is about time. */
class SecondPushTest {
    private static final String GREETER = "src/main/java/Greeter.java";

    @Test
    void itReusesTheBuildTheTestsThatStillHoldAndWhatWasGivenUp(@TempDir Path folder) throws IOException {
        var session = new Session(folder);
        session.git("tag", "base");
        session.write("src/main/java/Tables.java", """
                public class Tables {
                    static int rounds(boolean late) {
                        return (late ? 1 : 0) > 1 ? 0 : Bar.rounds();
                    }
                }
                """);
        session.write("src/main/java/Hall.java", """
                public class Hall {
                    private static int unused() { return 1; }
                    static int doors() { return 2; }
                }
                """);
        session.write("src/main/java/Bar.java", "class Bar { static int rounds() { return 3; } }");
        session.commitEdit(GREETER, "return 1;", "return 6;");
        String first = augment(session);
        NewTest greeting = testOf(session, "greetings(");
        session.commitEdit(
                GREETER, "public class Greeter {", "public class Greeter {\n\nstatic int chairs() { return 4; }");
        session.commitEdit("src/main/java/Bar.java", "return 3", "return 5");

        String second = augment(session);

        assertThat(first).doesNotContain("The last build serves", "From the last run");
        assertThat(second)
                .contains("The last build serves, with 2 changed sources")
                .containsPattern("goals given up [1-9]");
        assertThat(testOf(session, "greetings(").source()).isEqualTo(greeting.source());
        assertThat(testOf(session, "greetings(").goals()).isNotEmpty().doesNotContainAnyElementsOf(greeting.goals());
        assertThat(testOf(session, "chairs(").source()).contains("assertEquals(4, ");
        assertThat(testOf(session, "Tables.rounds(").source()).contains("assertEquals(5, ");
        assertThat(session.report().goals())
                .filteredOn(goal -> goal.method().contains("unused"))
                .singleElement()
                .matches(goal -> goal.miss().reason() == Miss.Reason.NO_ENTRY_POINT);
    }

    @Test
    void aCarriedTestKeepsJustTheKillsThatStillHoldAfterAChangeNearby(@TempDir Path folder) throws IOException {
        var session = new Session(folder);
        session.write("src/main/java/Bar.java", """
                class Bar {
                    static int stools(int count) { return count; }
                    static int rounded(int total) { return total; }
                }
                """);
        session.commit();
        session.git("tag", "base");
        session.write("src/main/java/Tables.java", """
                public class Tables {
                    static int seats() { return Bar.stools(4) + 2; }
                }
                """);
        session.write("src/main/java/Chairs.java", """
                public class Chairs {
                    static int legs() { return Bar.rounded(Bar.stools(4) + 2); }
                }
                """);
        session.commit();
        augment(session);
        NewTest seats = testOf(session, "seats(");
        NewTest legs = testOf(session, "legs(");
        session.commitEdit("src/main/java/Bar.java", "return total;", "return 6;");

        augment(session);

        assertThat(seats.kills()).isNotEmpty();
        assertThat(session.report().tests())
                .filteredOn(test -> test.source().contains("seats("))
                .singleElement()
                .matches(test ->
                        test.source().equals(seats.source()) && test.kills().equals(seats.kills()));
        assertThat(testOf(session, "legs(").kills())
                .isSubsetOf(legs.kills())
                .hasSizeLessThan(legs.kills().size());
    }

    private static String augment(Session session) {
        Session.Result result = session.run(new TestGeneration(), "augment", "--base=base", "--budget=90s");
        assertThat(result.status()).as(result.err()).isZero();
        return result.err();
    }

    private static NewTest testOf(Session session, String call) throws IOException {
        return session.report().tests().stream()
                .filter(test -> test.source().contains(call) && !test.goals().isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
