package safe;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SafeTest {

    @Test
    void aWrongCode() {
        Safe safe = new Safe();
        assertEquals("shut", safe.open(1));
    }
}
