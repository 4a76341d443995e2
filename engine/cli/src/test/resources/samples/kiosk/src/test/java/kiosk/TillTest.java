package kiosk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

@SpringBootTest
class TillTest {
    @Autowired
    Till till;

    @Test
    void pricesAFew() {
        assertEquals(6, till.price(2));
    }
}
