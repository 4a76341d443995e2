package demo;

import org.junit.jupiter.api.Test;

class StressTests {
    @Test
    void endless() {
        for (long turn = 0; turn >= 0; turn++) {}
    }

    @Test
    void quick() {}
}
