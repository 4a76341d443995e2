package depot;

public final class Scale {
    public int tare() {
        return 1;
    }
}
