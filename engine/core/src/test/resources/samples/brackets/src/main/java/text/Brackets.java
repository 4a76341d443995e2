package text;

public class Brackets extends Wrapper {
    public Brackets() {
        super("[]");
    }

    public static String toRound() {
        return "()";
    }

    public static String toCurly() {
        return "{}";
    }

    public static String toAngle() {
        return "<>";
    }

    public static String toBars() {
        return "||";
    }

    public static String toStars() {
        return "**";
    }
}
