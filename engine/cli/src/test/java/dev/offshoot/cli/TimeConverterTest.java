package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeConverterTest {

    @ParameterizedTest
    @CsvSource({
        "90, 90",
        "90s, 90",
        "2m, 120",
        "1.5 min, 90",
        "1m30s, 90",
        "1H 5M, 3900",
        "2000ms, 2",
        "PT2M, 120",
        "3 seconds, 3"
    })
    void readsTimeAsPeopleTypeIt(String text, long seconds) {
        assertThat(new TimeConverter().convert(text)).hasSeconds(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-5s", "s", "1h30", "5 parsecs", "plenty", "99999999999999999999999h"})
    void refusesWhatIsNoTime(String text) {
        assertThatThrownBy(() -> new TimeConverter().convert(text)).hasMessageContaining("such as 90s");
    }
}
