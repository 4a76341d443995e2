package checks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import text.Brackets;

class BracketsTest {
    @Test
    void testEnds() {
        assertEquals("[]", new Brackets().ends());
    }
}
