package depot;

import lombok.Builder;
import lombok.Data;

@Data
@Builder
public class Parcel {
    private int weight;
    private boolean fragile;

    public int price(Scale scale) {
        int price = weight - scale.tare();
        return price + Version.major(true);
    }
}
