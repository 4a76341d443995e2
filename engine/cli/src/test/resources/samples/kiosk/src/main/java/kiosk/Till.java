package kiosk;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

@Service
public class Till {
    @Value("${kiosk.prices:2,3}")
    private int[] prices;

    public int price(int papers) {
        if (papers > 9) {
            return papers * prices[0];
        }
        return papers * prices[1];
    }
}
