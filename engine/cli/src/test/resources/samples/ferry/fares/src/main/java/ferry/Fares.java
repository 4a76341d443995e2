package ferry;

public class Fares {
    public static int of(int age) {
        if (age >= 67) {
            return 4;
        }
        return 9;
    }
}
