package shop.shipping;

/** What the shop charges to send a parcel. Prices are in cents. */
public class ShippingRates {

    /** The price of sending a parcel. */
    public int price(int kilos, Zone zone) {
        int cents = 500 + 100 * kilos;
        if (zone == Zone.EUROPE) {
            cents += 400;
        }
        return cents;
    }

    /** What is left to pay after a voucher. An unknown voucher changes nothing. */
    public int afterVoucher(int cents, String voucher) {
        if (voucher.equals("WELCOME")) {
            return cents - 100;
        }
        return cents;
    }
}
