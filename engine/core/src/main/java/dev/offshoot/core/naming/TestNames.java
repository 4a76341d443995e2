package dev.offshoot.core.naming;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.oracle.WebLook;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Names a test for what it calls and what is special about its input, and never for its outcome. */
public final class TestNames {
    private static final int LONGEST = 64;
    private static final int LONGEST_LIST = 44;
    private static final int MOST_TRAITS = 2;

    private final Map<Host, Set<String>> taken = new HashMap<>();

    private final Set<String> reserved = new HashSet<>();

    public void reserve(String className, String name) {
        reserved.add(className + "#" + name);
    }

    public String nameOf(Draft draft) {
        Host host = draft.driver().host();
        Set<String> names = taken.computeIfAbsent(host, TestNames::methodNames);
        NamingHabit habit = NamingHabit.of(host);
        String subject = subjectOf(draft);
        List<String> candidates = inputsOf(draft).stream()
                .map(input -> habit.write(subject, input))
                .filter(name -> name.length() <= LONGEST)
                .toList();
        String first = candidates.isEmpty() ? habit.write(subject, "") : candidates.get(0);
        return Stream.of(
                        candidates.stream(),
                        Stream.of(first),
                        IntStream.iterate(2, n -> n + 1)
                                .limit(names.size() + reserved.size() + 1L)
                                .mapToObj(n -> first + (first.matches(".*\\d") ? "Case" : "") + n))
                .flatMap(Function.identity())
                .filter(SourceVersion::isName)
                // A method would hide a static import of its name from the whole class.
                .filter(name -> !host.imports().has(Imports.STATIC + "." + name))
                .filter(name -> !reserved.contains(host.className() + "#" + name))
                .filter(names::add)
                .findFirst()
                .orElseThrow();
    }

    /** Ways to say what the input is, the shortest first. The later ones are there only to tell two tests apart. */
    private static List<String> inputsOf(Draft draft) {
        Traits traits = Traits.of(draft);
        // What is special about one line of several says nothing of the test.
        boolean table = draft.subjects().size() > 1;
        List<String> edited = table ? List.of() : traits.edited();
        List<String> leading = edited.stream().limit(1).toList();
        List<String> nulls = edited.stream()
                .takeWhile(trait -> trait.startsWith("Null"))
                .limit(MOST_TRAITS)
                .toList();
        List<String> seconds = table ? traits.overloads() : traits.others();
        List<List<String>> choices = new ArrayList<>();
        choices.add(nulls.isEmpty() ? leading : nulls);
        seconds.forEach(second ->
                choices.add(Stream.concat(leading.stream(), Stream.of(second)).toList()));
        Stream.of(edited, seconds, traits.lastResorts())
                .flatMap(List::stream)
                .forEach(trait -> choices.add(List.of(trait)));
        return choices.stream().map(TestNames::phrase).distinct().toList();
    }

    private static String phrase(List<String> traits) {
        return traits.stream()
                .distinct()
                .sorted(Comparator.comparing(trait -> trait.startsWith("After")))
                .reduce((some, next) -> !next.startsWith("After")
                        ? some + "And" + next
                        : some + (some.startsWith("After") ? next.replaceFirst("After", "And") : next))
                .orElse("");
    }

    private static Set<String> methodNames(Host host) {
        Set<String> names = new HashSet<>(List.of("toString", "hashCode", "clone"));
        host.types()
                .classNamed(host.className())
                .map(host.types()::methodsOf)
                .orElse(List.of())
                .forEach(method -> names.add(method.getSimpleName().toString()));
        return names;
    }

    private static String subjectOf(Draft draft) {
        Call call = draft.subject();
        if (call == null) {
            return "input";
        }
        if (WebLook.appliesTo(call)
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Call request) {
            return routeOf(request);
        }
        Host host = draft.driver().host();
        if (isHelper(call, host)) {
            return draft.driver()
                    .focus()
                    .value()
                    .walk()
                    .flatMap(expr -> expr instanceof Call other && other.hasReceiver() ? Stream.of(other) : Stream.of())
                    .filter(other -> !isHelper(other, host)
                            && !host.types().isJdk(other.member().element()))
                    .findFirst()
                    .orElse(call)
                    .member()
                    .name();
        }
        TypeElement owner = call.receiver() == null
                ? call.member().owner()
                : TypeSystem.classOf(call.receiver().type())
                        .orElse(call.member().owner());

        List<String> called = draft.subjects().stream()
                .map(each -> each.member().isConstructor()
                        ? "constructor"
                        : each.member().name())
                .distinct()
                .toList();
        String name = joined(called);
        if (name.length() > LONGEST_LIST && called.size() > 1) {
            name = called.stream().allMatch(each -> each.matches("(get|set|is|has)\\p{Lu}.*"))
                    ? "accessors"
                    : called.get(0) + "AndSiblings";
        }
        // Every class has these, so in another class's tests the name must say whose.
        boolean anyones = name.matches("constructor|toString|hashCode|equals|clone|compareTo|get|build")
                && !host.isNamedFor(host.types().internalName(owner))
                && !host.className().contains(owner.getSimpleName());
        boolean elsewhere =
                (anyones || owner.getNestingKind().isNested()) && !host.types().isJdk(owner);
        return elsewhere ? Words.lowerFirst(owner.getSimpleName().toString()) + Words.capital(name) : name;
    }

    /** A request through MockMvc, as in {@code postPetsNew}. */
    private static String routeOf(Call request) {
        Call start = request.root() instanceof Call first ? first : request;
        String path = start.arguments().stream()
                .findFirst()
                .map(first -> first instanceof Hole hole
                        ? String.valueOf(hole.value())
                        : first instanceof Snippet text ? text.text().gaps().get(0) : "")
                .orElse("");
        List<String> folders = Stream.of(path.replaceAll("\\?.*|\"", "").split("/", -1))
                .filter(name -> name.matches("\\p{Alpha}[\\w-]*"))
                .toList();
        return start.member().name()
                + Words.camel(String.join(" ", folders.subList(Math.max(0, folders.size() - 2), folders.size())));
    }

    /** Whether it calls a method of the test class itself, which is not what the test is about. */
    private static boolean isHelper(Call call, Host host) {
        return host.types()
                        .classNamed(host.className())
                        .filter(type ->
                                host.types().isA(type.asType(), call.member().owner()))
                        .isPresent()
                && !host.types().isJdk(call.member().element());
    }

    /** What all the names start and end with is said once, as in {@code getArcAndDnpTable}. */
    private static String joined(List<String> names) {
        List<List<String>> words = names.stream().map(Words::in).toList();
        int shortest = words.stream().mapToInt(List::size).min().orElseThrow();
        int start = 0;
        int end = 0;
        while (start < shortest - 1 && agree(words, start, false)) {
            start++;
        }
        while (start + end < shortest - 1 && agree(words, end, true)) {
            end++;
        }
        List<String> first = words.get(0);
        var name = new StringBuilder(String.join("", first.subList(0, first.size() - end)));
        for (List<String> other : words.subList(1, words.size())) {
            name.append("And").append(Words.capital(String.join("", other.subList(start, other.size() - end))));
        }
        return name + String.join("", first.subList(first.size() - end, first.size()));
    }

    private static boolean agree(List<List<String>> names, int position, boolean fromEnd) {
        return names.stream()
                        .map(words -> words.get(fromEnd ? words.size() - 1 - position : position))
                        .distinct()
                        .count()
                == 1;
    }
}
