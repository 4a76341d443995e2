package house;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
    @ParameterizedTest
    @CsvSource({
        "0, settled",
        "10, settled",
    })
    void labelByBalance(int balance, String label) {
        assertEquals(label, Labels.of(balance));
    }
}
