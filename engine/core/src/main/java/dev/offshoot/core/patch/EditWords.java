package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.model.NewTest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says how a test differs from its seed. Only inputs are named, so no expected value is given away. */
public final class EditWords {
    private static final int LONGEST_QUOTE = 140;

    private static final Pattern INLINED = Pattern.compile("^Uses `(.*)` in place of `(\\w+)`\\.$");

    private static final Pattern FIRST_QUOTE =
            Pattern.compile("^(Looks at the calls on|Looks at|Uses|Calls|Adds) `(.*?)(…?)`[ .]");
    private static final String NO_EDIT = "Keeps a part of the seed as it is.";

    private EditWords() {}

    static List<String> of(Draft draft) {
        Driver driver = draft.driver();
        Printer printer = Printer.forTest(driver);
        if (driver.seed() == null) {
            return List.of("Written from nothing"
                    + (draft.subject() == null
                            ? "."
                            : ", to call `" + draft.subject().member().name() + "`."));
        }
        Set<String> words = new LinkedHashSet<>();
        for (int i = 0; i < driver.size(); i++) {
            Statement statement = driver.statements().get(i);
            if (draft.checks().get(i) instanceof Check.Calls) {
                words.add("Looks at the calls on "
                        + quote(printer.expr(statement.value().children().get(0))) + ".");
            } else if (statement.origin() == null) {
                words.add((statement.role() == Statement.Role.CHECKED ? "Looks at " : "Adds ")
                        + quote(printer.statement(statement)) + ".");
            } else {
                compare(statement.origin().value(), statement.value(), printer, words);
            }
        }
        // To write a variable's value in its place changes nothing.
        String seed = driver.seed().file().linesOf(driver.seed().method());
        words.removeIf(sentence -> INLINED.matcher(sentence)
                .results()
                .anyMatch(found -> seed.contains(found.group(2) + " = " + found.group(1) + ";")));
        return words.isEmpty() ? List.of(NO_EDIT) : List.copyOf(words);
    }

    /** The words of a test, less those about the assertion that its shorter form has lost. */
    public static List<String> leftOf(NewTest test, NewTest shorter) {
        List<String> left = test.edits().stream()
                .filter(sentence -> isAbout(sentence, shorter) || !isAbout(sentence, test))
                .toList();
        return left.isEmpty() ? List.of(NO_EDIT) : left;
    }

    private static boolean isAbout(String sentence, NewTest test) {
        Matcher quote = FIRST_QUOTE.matcher(sentence);
        if (!quote.find()) {
            return false;
        }
        String code = bare(quote.group(2));
        boolean cut = !quote.group(3).isEmpty();
        Stream<String> subjects = test.values().stream().map(value -> bare(value.subject()));
        return switch (quote.group(1)) {
            case "Looks at" -> subjects.anyMatch(subject -> cut ? subject.startsWith(code) : subject.equals(code));
            case "Looks at the calls on" ->
                subjects.anyMatch(subject -> subject.startsWith(code + ".") && subject.endsWith("(…)"));
            default ->
                test.source().replaceAll("\\s", "").contains(quote.group(2).replaceAll("\\s", ""));
        };
    }

    /** Without its layout, and without what an assertion's wording adds to an expression or takes from it. */
    private static String bare(String code) {
        return code.replaceFirst("^Arrays\\.toString\\((.*?)\\)?$", "$1")
                .replaceFirst("(\\.length)?( == 0| is NaN)?$", "")
                .replaceAll("\\s", "");
    }

    private static void compare(Expr before, Expr after, Printer printer, Set<String> words) {
        String old = printer.expr(before);
        String now = printer.expr(after);
        if (old.equals(now)) {
            return;
        }
        Text text = Exprs.textOf(before);
        if (!before.children().isEmpty() && text != null && text.equals(Exprs.textOf(after))) {
            for (int i = 0; i < before.children().size(); i++) {
                compare(before.children().get(i), after.children().get(i), printer, words);
            }
        } else if (now.startsWith(old + ".")) {
            words.add("Adds " + quote(now.substring(old.length())) + " to " + quote(old) + ".");
        } else {
            words.add((after instanceof Call && before instanceof Call ? "Calls " : "Uses ") + quote(now)
                    + " in place of " + quote(old) + ".");
        }
    }

    private static String quote(String code) {
        String line = Text.oneLine(code);
        return "`" + (line.length() <= LONGEST_QUOTE ? line : line.substring(0, LONGEST_QUOTE) + "…") + "`";
    }
}
