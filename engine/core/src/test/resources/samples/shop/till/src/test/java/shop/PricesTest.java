package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PricesTest {
    @BeforeEach
    void needsTheSettingsOfTheBuild() throws Exception {
        assertEquals("till-euro", System.getProperty("currency"));
        assertEquals("two words", System.getProperty("quoted"));
        assertEquals("north", System.getenv("BRANCH"));
    }

    @Test
    void twoCostTen() {
        assertEquals(10, Prices.total(2));
    }

    @Test
    void isRedAlready() {
        assertEquals(0, Prices.total(1));
    }
}
