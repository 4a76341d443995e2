package dev.offshoot.core.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.offshoot.core.execution.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private final int[] numbers = new int[3];
    private final Object text = "abc";

    @Test
    void theIndexIsReadFromEachWayThatTheJdkWordsIt() {
        assertThat(Stream.<ThrowingCallable>of(
                                () -> numbers[numbers.length + 4]++,
                                () -> assertThat(new ArrayList<>().get(7)).isNull(),
                                () -> assertThat(text.toString().charAt(7)).isNull(),
                                () -> assertThat(text.toString().substring(0, 7))
                                        .isNull())
                        .map(DiagnosisTest::diagnosisOf))
                .allSatisfy(diagnosis -> {
                    assertThat(diagnosis.event()).isEqualTo(Event.INDEX_OUT_OF_RANGE);
                    assertThat(diagnosis.index()).hasValue(7);
                });
    }

    @Test
    void aFailedCastNamesTheClassThatItWanted() {
        Diagnosis diagnosis = diagnosisOf(() -> ((StringBuilder) text).reverse());

        assertThat(diagnosis.event()).isEqualTo(Event.FAILED_CAST);
        assertThat(diagnosis.castTo()).contains("java.lang.StringBuilder");
    }

    @Test
    void otherExceptionsAreToldApart() {
        assertThat(diagnosisOf(() -> Objects.requireNonNull(System.getProperty("no such")))
                        .event())
                .isEqualTo(Event.NULL_DEREFERENCE);
        assertThat(diagnosisOf(() -> List.of().clear()).event()).isEqualTo(Event.EXCEPTION);
    }

    private static Diagnosis diagnosisOf(ThrowingCallable code) {
        Throwable thrown = catchThrowable(code);
        List<String> types = Stream.<Class<?>>iterate(thrown.getClass(), Objects::nonNull, Class::getSuperclass)
                .map(Class::getName)
                .toList();
        return Diagnosis.of(null, new Thrown(types, thrown.getMessage(), null, null, -1, false), Clues.NONE);
    }
}
