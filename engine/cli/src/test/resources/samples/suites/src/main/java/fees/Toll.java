package fees;

public final class Toll {
    private Toll() {}

    static int of(int weight) {
        return weight > 20 ? 5 : 2;
    }
}
