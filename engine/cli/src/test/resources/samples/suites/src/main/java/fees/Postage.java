package fees;

public final class Postage {
    private Postage() {}

    static int of(int weight) {
        return weight > 20 ? 5 : 2;
    }
}
