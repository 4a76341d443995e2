package dev.offshoot.core.naming;

import com.github.javaparser.ast.body.MethodDeclaration;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Style;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * How a test class spells the names of its tests.
 *
 * @param prefix the word that they start with, if any
 */
record NamingHabit(String prefix, Underscores underscores) {
    enum Underscores {
        NONE,
        BETWEEN_PARTS,
        BETWEEN_WORDS
    }

    static NamingHabit of(Host host) {
        List<String> names = host.declaration().getMethods().stream()
                .filter(method -> Style.isTest(method, host.framework()))
                .map(MethodDeclaration::getNameAsString)
                .toList();
        return of(names, host.style().testPrefix());
    }

    static NamingHabit of(List<String> names, boolean testPrefix) {
        Predicate<String> most =
                regex -> names.stream().filter(name -> name.matches(regex)).count() * 2 > names.size();
        return new NamingHabit(
                testPrefix ? "test" : most.test("should.*") ? "should" : "",
                most.test("[a-z\\d]+(_[a-z\\d]+){2,}")
                        ? Underscores.BETWEEN_WORDS
                        : most.test(".+_.+") ? Underscores.BETWEEN_PARTS : Underscores.NONE);
    }

    /** @param input in camel case, starting with a capital; may be empty */
    String write(String subject, String input) {
        // "should" wants a verb, and many methods' names are none.
        String opening = prefix.equals("should") ? "shouldHandle" : prefix;
        String head = opening.isEmpty() ? subject : opening + Words.capital(subject);
        String tail = input.isEmpty()
                ? ""
                : input.matches("(When|Without|Within|Using|After|By)\\p{Lu}.*") ? input : "With" + input;
        return switch (underscores) {
            case NONE -> head + tail;
            case BETWEEN_PARTS -> tail.isEmpty() ? head : head + "_" + Words.lowerFirst(tail);
            case BETWEEN_WORDS -> String.join("_", Words.in(head + tail)).toLowerCase(Locale.ROOT);
        };
    }
}
