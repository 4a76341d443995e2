import static dev.offshoot.worker.Holes.*;

class Patterns {
    static void hit() {
        throw new ThreadDeath();
    }

    enum Colour { RED, GREEN, BLUE }

    sealed interface Shape {}

    record Circle(int radius) implements Shape {}

    record Square(int side) implements Shape {}

    // 1 => 11
    static void passesAGuard() {
        Shape shape = new Square(i(0));
        switch (shape) {
            case Circle circle -> {}
            case Square square when square.side() > 10 ->
                hit();
            case Square square -> {}
        }
    }

    // 1 => 0
    static void failsAGuard() {
        Object value = i(0);
        switch (value) {
            case String text -> {}
            case Integer number when number > 0 -> {}
            case Number number ->
                hit();
            default -> {}
        }
    }

    // "a" => "stop"
    static void meetsAStringLabel() {
        switch (s(0)) {
            case "go" -> {}
            case "stop" ->
                hit();
            case String other -> {}
        }
    }

    // 1 => 404
    static void meetsANumberLabel() {
        switch (Integer.valueOf(i(0))) {
            case 404 ->
                hit();
            case Integer other when other > 500 -> {}
            case Integer other -> {}
        }
    }

    // 'x' => 'w'
    static void leavesTheLabelsForAPattern() {
        switch (Character.valueOf(c(0))) {
            case 'x', 'y' -> {}
            case Character other ->
                hit();
        }
    }

    // 0/3, 1 => 2/3, 1
    static void meetsAnEnumLabel() {
        switch (e(0, Colour.class)) {
            case BLUE ->
                hit();
            case Colour other when i(1) > 5 -> {}
            case Colour other -> {}
        }
    }
}
