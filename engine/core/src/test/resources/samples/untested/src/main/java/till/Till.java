// Copyright the makers of the till.
package till;

public class Till {
    public interface Prices {
        int of(String item);

        boolean has(String item);
    }

    public static int total(Prices prices, String item, int count) {
        return prices.has(item) ? prices.of(item) * count : -1;
    }
}
