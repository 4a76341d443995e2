package shop.shipping;

/** What the shop charges to send a parcel. Prices are in cents. */
public class ShippingRates {

    /** The price of sending a parcel. The carrier takes up to 30 kilos. */
    public int price(int kilos, Zone zone) {
        if (kilos > 30) {
            throw new IllegalArgumentException("Too heavy");
        }
        int cents = 500 + 100 * kilos;
        if (zone == Zone.EUROPE) {
            cents += 400;
        } else if (zone == Zone.OVERSEAS) {
            cents *= 2;
        }
        return cents;
    }

    /** What is left to pay after a voucher. An unknown voucher changes nothing. */
    public int afterVoucher(int cents, String voucher) {
        if (voucher.equals("WELCOME")) {
            return cents - 100;
        }
        if (voucher.startsWith("HALF-")) {
            return cents / 2;
        }
        return cents;
    }

    /** Working days on the way. Heavy parcels take longer. */
    public int deliveryDays(int kilos) {
        int days = 2;
        if (kilos > 10) {
            days += 1;
        }
        if (kilos > 20) {
            days += 2;
        }
        return days;
    }
}
