package shop;

public class Prices {
    public static int sales;

    public static int total(int count) {
        if (count > 10) {
            return count * 4;
        }
        if (count < 0) {
            throw new IllegalArgumentException();
        }
        return count * 5;
    }
}
