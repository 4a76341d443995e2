// Copyright the makers of the till.
package till;

import java.math.BigDecimal;

public class Till {
    public interface Prices {
        int of(String item);

        boolean has(String item);
    }

    public static int total(Prices prices, String item, int count) {
        return prices.has(item) ? prices.of(item) * count : -1;
    }

    public static BigDecimal inEuros(int cents) {
        return BigDecimal.valueOf(cents, 2);
    }
}
