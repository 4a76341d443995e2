import static dev.offshoot.worker.Holes.*;

import java.util.*;
import java.util.function.*;

class Sugar {
    static void hit() {
        throw new ThreadDeath();
    }

    enum Colour { RED, GREEN, BLUE }

    record Point(int x, long y) {}

    record Label(String text, Colour colour, Point at) {}

    record Basket(int size, List<String> items) {}

    // 2 => 5
    static void sizesTheRowsOfAGrid() {
        if ((new int[2][i(0)])[1].length == 5)
            hit();
    }

    // 2 => 6
    static void sizesAnArrayOfObjects() {
        Object[] objects = new String[i(0) * 2];
        if (objects.clone().length == 12)
            hit();
    }

    // 1, 2L => 3, 40L
    static void comparesRecords() {
        if (new Point(i(0), j(1)).equals(new Point(3, 40)))
            hit();
    }

    // "a", 0/3, 1 => "exit", 2/3, 7
    static void comparesRecordsWithinRecords() {
        Label wanted = new Label("exit", Colour.BLUE, new Point(7, 0));
        if (Objects.equals(wanted, new Label(s(0), e(1, Colour.class), new Point(i(2), 0))))
            hit();
    }

    // 1 => 9
    static void comparesRecordsThatHoldOtherObjects() {
        if (new Basket(i(0), new ArrayList<>()).equals(new Basket(9, List.of())))
            hit();
    }

    // "a", 1, 2 => reads [0, 2]
    static void printsARecord() {
        if (new Label(s(0), Colour.RED, new Point(i(2), 0)).toString().length() > 99)
            hit();
    }

    // 1 => 17
    static void callsALambdaThatALambdaMade() {
        IntFunction<IntUnaryOperator> adder = a -> b -> a + b;
        if (adder.apply(i(0)).applyAsInt(3) == 20)
            hit();
    }

    // "a" => "ok"
    static void callsAReferenceToAMethodOfTheJdk() {
        Predicate<String> isOk = "ok"::equals;
        if (isOk.test(s(0)))
            hit();
    }

    // "a" => "aaa"
    static void callsAnUnboundReferenceToAMethodOfTheJdk() {
        Function<String, Integer> length = String::length;
        if (length.apply(s(0)) == 3)
            hit();
    }

    // "a", 'b' => "id", '7'
    static void concatenatesAllKinds() {
        if ((1.5 + s(0) + null + c(1) + true).equals("1.5idnull7true"))
            hit();
    }

    // "a" => "two"
    static void yieldsFromASwitchOnAString() {
        int number = switch (s(0)) {
            case "one" -> 1;
            case "two" -> 2;
            default -> 0;
        };
        if (number == 2)
            hit();
    }

    // 0/3 => 2/3
    static void yieldsFromASwitchOnAnEnum() {
        char letter = switch (e(0, Colour.class)) {
            case RED -> 'r';
            case GREEN -> 'g';
            case BLUE -> 'b';
        };
        if (letter == 'b')
            hit();
    }

    // 1 => 31
    static void bindsABox() {
        Object value = i(0);
        if (value instanceof Integer number && number > 30)
            hit();
    }

    // "a", 1 => "go", 5
    static void bindsAStringAndARecord() {
        Object text = s(0);
        Object point = new Point(i(1), 0);
        if (text instanceof String word && word.equals("go") && point instanceof Point at && at.x() == 5)
            hit();
    }
}
