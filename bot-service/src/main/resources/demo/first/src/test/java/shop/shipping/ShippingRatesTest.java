package shop.shipping;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ShippingRatesTest {

    private final ShippingRates rates = new ShippingRates();

    @Test
    void pricesADomesticParcel() {
        assertEquals(700, rates.price(2, Zone.DOMESTIC));
    }

    @Test
    void pricesAParcelToEurope() {
        assertEquals(1200, rates.price(3, Zone.EUROPE));
    }

    @Test
    void takesOffTheWelcomeVoucher() {
        assertEquals(700, rates.afterVoucher(800, "WELCOME"));
    }

    @Test
    void ignoresAnUnknownVoucher() {
        assertEquals(800, rates.afterVoucher(800, "NONE"));
    }
}
