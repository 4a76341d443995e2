package tariff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class DepositsTest {
    @Test
    void deposit() {
        assertEquals(20, Deposits.deposit(1));
    }
}
