package dev.offshoot.service.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.Caps;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.Variant;
import dev.offshoot.service.harness.ScriptedReports;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CarryOverTest {

    private static final Report OLD = ScriptedReports.sample("old", 2);
    private static final Report FOUND = ScriptedReports.sample("new", 5);
    private static final CarryOver UNRELATED = new CarryOver(OLD, Set.of("src/main/java/Other.java"));

    @Test
    void testsAndTheirGoalsOutlastASearchThatFindsNothing() {
        Report mixed = UNRELATED.into(ScriptedReports.sample("new", 0), upTo(5));
        assertThat(mixed.head()).isEqualTo("new");
        assertThat(mixed.tests()).isEqualTo(OLD.tests());
        assertThat(mixed.files()).isEqualTo(OLD.files());
        assertThat(mixed.goals()).containsExactlyInAnyOrderElementsOf(OLD.goals());
    }

    @Test
    void newTestsJoinOnlyForOtherGoalsAndWithinTheCap() {
        Report mixed = UNRELATED.into(edited(FOUND, "pricesAParcelOverseas", "pricesAParcelFarAbove"), upTo(4));
        assertThat(mixed.tests()).isEqualTo(FOUND.tests().subList(0, 4));
        assertThat(mixed.goals())
                .filteredOn(goal -> !goal.covered() && goal.miss().reason() == Miss.Reason.OVER_TEST_CAP)
                .extracting(GoalResult::id)
                .containsExactly("40");
    }

    @Test
    void aChangeToItsFileOrItsGoalsFileEndsATest() {
        Report found = edited(FOUND, "pricesAParcelOverseas", "pricesAParcelFarAbove");
        for (String path : Set.of(ScriptedReports.TESTS, ScriptedReports.RATES)) {
            assertThat(new CarryOver(OLD, Set.of(path)).into(found, upTo(5))).isEqualTo(found);
        }
    }

    @Test
    void aNewTestGivesWayOnItsIdAndNameAndKeepsItsValuesInPlace() {
        NewTest added = UNRELATED
                .into(edited(FOUND, "deliveryDaysFor21Kilos", "pricesAParcelOf31Kilos"), upTo(4))
                .tests()
                .get(3);
        assertThat(added.id()).isEqualTo("pricesAParcelOf31Kilos2");
        assertThat(new Variant(Map.of("v", "7"), null).source(added))
                .contains("void " + added.name() + "()", "Kilos2()", "assertEquals(7, rates.deliveryDays(21))");
    }

    @Test
    void aRowKeepsTheNameOfItsTest() {
        Report rows = edited(edited(FOUND, "deliveryDaysFor21Kilos", "pricesAParcelOf31Kilos"), "METHOD\"", "ROW\"");
        assertThat(UNRELATED.into(rows, upTo(4)).tests().get(3).name()).isEqualTo("pricesAParcelOf31Kilos");
    }

    @Test
    void testsForTwoVersionsOfANewFileAreNotMixed() {
        Report old = edited(OLD, "\"skeleton\": null", "\"skeleton\": \"one\"");
        Report mixed = new CarryOver(old, Set.of())
                .into(edited(FOUND, "\"skeleton\": null", "\"skeleton\": \"other\""), upTo(5));
        assertThat(mixed.tests()).isEqualTo(old.tests());
        assertThat(mixed.files()).isEqualTo(old.files());
    }

    @Test
    void aTestThatOnlyKillsIsKeptWithItsMutantUntilThatFileChanges() {
        Report old = ScriptedReports.behaviour("base", "old");
        Report nothing = ScriptedReports.sample("new", 0);
        Report mixed = new CarryOver(old, Set.of()).into(nothing, upTo(5));
        assertThat(mixed.tests()).isEqualTo(old.additions());
        assertThat(mixed.mutants()).isEqualTo(old.deadMutants());
        assertThat(new CarryOver(old, Set.of(ScriptedReports.RATES))
                        .into(nothing, upTo(5))
                        .tests())
                .isEmpty();
    }

    @Test
    void anUpdateAndANewKillJoinTheTestsThatAreKept() {
        Report found = ScriptedReports.behaviour("base", "new");
        assertThat(UNRELATED.into(found, upTo(5)).tests())
                .containsAll(OLD.tests())
                .containsAll(found.tests());
        assertThat(new CarryOver(found, Set.of()).into(found, upTo(5)).tests())
                .containsExactlyInAnyOrderElementsOf(found.tests());
    }

    /** A name must be replaced by one as long, or the offsets of its values would be wrong. */
    private static Report edited(Report report, String from, String to) {
        return ReportJson.read(ReportJson.write(report).replace(from, to));
    }

    @Test
    void aNewTestJoinsOnlyUnderTheCapsOnLinesAndValuesToo() {
        int lines = Caps.linesIn(OLD.tests(), OLD.files());
        assertThat(UNRELATED.into(FOUND, new Caps(9, lines + 5, 9)).tests())
                .hasSize(OLD.tests().size() + 1);
        assertThat(UNRELATED.into(FOUND, new Caps(9, lines + 4, 9)).tests()).isEqualTo(OLD.tests());
        assertThat(UNRELATED.into(FOUND, new Caps(9, 999, OLD.tests().size())).tests())
                .isEqualTo(OLD.tests());
    }

    private static Caps upTo(int tests) {
        return new Caps(tests, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }
}
