import java.time.DayOfWeek;

/** A comment that starts with two slashes and an arrow lists the descriptions of its line's branches. */
public class Words {
    static int count;

    static void conditions(int n, String s, boolean on, char c, double d, int[] all) {
        if (n > 3) count++; //> the condition, when n > 3 | the condition, when n <= 3
        if (s == null) count++; //> the condition, when s is null | the condition, when s is not null
        if (!s.isEmpty()) count++; //> the condition, when isEmpty() is false | the condition, when isEmpty() is true
        if (c != '\n') count++; //> the condition, when c != '\n' | the condition, when c == '\n'
        if (d < 0.5) count++; //> the condition, when d < 0.5 | the condition, when d >= 0.5 or one is NaN
        if (on || count < 0) count++; //> the first condition on the line, when on is false | the first condition on the line, when on is true | the second condition on the line, when count < 0 | the second condition on the line, when count >= 0
        for (int each : all) { //> the condition, when it leads to line 14 | the condition, when it leads to line 17
            count += each;
        }
    }

    static void switches(int n, char c, String s, DayOfWeek day) {
        switch (n) { //> default | case 1, 2 | case 4
            case 1, 2 -> count++;
            case 4 -> count--;
        }
        switch (c) { //> default | case 'a'
            case 'a' -> count++;
        }
        switch (s) { //> default | case "Aa" | case "BB", "x"
            case "Aa" -> count++;
            case "x", "BB" -> count--;
        }
        switch (day) { //> default | case FRIDAY
            case FRIDAY -> count++;
        }
    }
}
