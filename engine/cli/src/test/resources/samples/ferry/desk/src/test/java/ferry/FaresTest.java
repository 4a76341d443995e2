package ferry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayNameGeneration;
import org.junit.jupiter.api.DisplayNameGenerator;
import org.junit.jupiter.api.Test;

@DisplayNameGeneration(DisplayNameGenerator.IndicativeSentences.class)
class FaresTest {
    @BeforeEach
    void needsTheProperty() {
        assertEquals("north", System.getProperty("harbour"));
    }

    @Test
    void adultsPayInFull() {
        assertEquals(9, Fares.of(30));
    }
}
