package tariff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TariffTest {
    @Test
    void price() {
        assertEquals(8, Tariff.price(2));
    }

    @Test
    void standing() {
        assertEquals(0, Meter.standing(0));
        assertEquals(30, Meter.standing(3), "a quarter");
    }

    @Test
    void wasRedBefore() {
        assertEquals(1, Meter.standing(1));
    }
}
