package dev.offshoot.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Moment;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RunViewTest {
    private static final Miss HARD = new Miss(Miss.Reason.CONDITION_NOT_MET, "Too hard.");

    @Test
    void aLineIsLeftIfAnyOfItsGoalsIsAndABlockSaysWhyOnce() {
        RunView view = RunView.of(new RunFacts(
                List.of(
                        goal(2, GoalResult.Kind.LINE, null),
                        goal(3, GoalResult.Kind.BRANCH, HARD),
                        goal(3, GoalResult.Kind.BRANCH, null),
                        goal(4, GoalResult.Kind.LINE, HARD),
                        goal(5, GoalResult.Kind.LINE, HARD)),
                List.of(),
                0,
                0,
                List.of(),
                List.of(new ChangedFile("A.java", List.of(1), List.of())),
                List.of(new Moment(0, 0), new Moment(5_000, 2), new Moment(10_000, 2)),
                Map.of("A.java", "a\nb\nc\nd\ne\nf\n")));

        assertThat(view.files().get(0).lines())
                .extracting(line -> line.kind() + " " + line.text())
                .containsExactly(
                        "BEFORE a",
                        "NOW b",
                        "LEFT c",
                        "NOTE Not covered: the way. Too hard.",
                        "LEFT d",
                        "NOTE Too hard.",
                        "LEFT e",
                        "PLAIN f");
        assertThat(view.figures()).extracting(Figure::value).containsExactly("1 of 2", "1 of 3");
        assertThat(view.plot().steps()).endsWith("H50.00 V60.00 H100.00 V60.00");
        assertThat(view.plot().times())
                .extracting(Plot.Tick::label)
                .containsExactly("0 s", "2 s", "4 s", "6 s", "8 s", "10 s");
    }

    private static GoalResult goal(int line, GoalResult.Kind kind, Miss miss) {
        return new GoalResult("", kind, "A.java", line, "A.m()", "the way", miss);
    }
}
