public class Greeter {
    static int greetings(int guests) {
        if (guests > 5) {
            return 1;
        }
        if (guests < 0) {
            return 0;
        }
        return guests;
    }
}
