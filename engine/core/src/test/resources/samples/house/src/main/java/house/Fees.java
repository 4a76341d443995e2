package house;

public class Fees {
    public int of(int age) {
        if (age == 70) {
            return 5;
        }
        return 10;
    }

    public int waived(int visits) {
        return visits / 2;
    }
}
