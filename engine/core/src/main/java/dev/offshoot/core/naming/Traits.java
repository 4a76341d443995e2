package dev.offshoot.core.naming;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Items;
import dev.offshoot.core.driver.Mocks;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * Words for what is special about a test's input.
 *
 * @param edited what the edits brought, most telling first
 * @param others what can tell it from a test that has the same of those
 * @param overloads the types that its calls take, as one phrase; empty unless other overloads take others
 * @param lastResorts what says little, but more than a number
 */
record Traits(List<String> edited, List<String> others, List<String> overloads, List<String> lastResorts) {
    private static final Pattern UNTELLING = Pattern.compile(
            "build|builder|get|create|of|valueOf|asList|getInstance|getBytes|toCharArray|toString|(get|is|has)\\p{Lu}.*");
    private static final Pattern CONSTANT = Pattern.compile("(?:^|[\\w.]+\\.)(\\p{Lu}[\\p{Lu}\\d_]+)\\b( [+-] 1)?");

    static Traits of(Draft draft) {
        Driver driver = draft.driver();
        TypeSystem types = driver.host().types();
        var values = new ValueWords(
                types,
                draft.checks().keySet().stream()
                        .map(at -> TypeSystem.nameOf(types.unboxed(
                                driver.statements().get(at).value().type())))
                        .collect(Collectors.toSet()),
                draft.fillers());
        Set<String> stubs = new LinkedHashSet<>();
        Set<String> calls = new LinkedHashSet<>();
        Set<String> asked = new LinkedHashSet<>();
        Set<String> setUp = new LinkedHashSet<>();
        Set<String> others = new LinkedHashSet<>();
        driver.statements().forEach(statement -> failureIn(statement).ifPresent(stubs::add));
        for (Place place : driver.places()) {
            if (place.parent() instanceof Call call && place.argumentIndex() >= 0) {
                boolean own = !types.isJdk(call.member().element());
                String parameter = own && !Mocks.isOfMockito(call) ? parameterOf(call, place.argumentIndex()) : "";
                Set<String> kind = !own || (place.expr().walk().allMatch(Exprs::fromSeed) && !isItsOwnReceiver(place))
                        ? others
                        : isSubject(call, draft) ? asked : setUp;
                wordFor(place, parameter, values)
                        .map(word -> withoutEcho(word, parameter, call))
                        .filter(word -> !word.isEmpty())
                        .ifPresent(kind::add);
            }
            Variable declared = place.path().isEmpty()
                    ? driver.statements().get(place.statement()).declared()
                    : null;
            if (declared != null && driver.statements().get(place.statement()).isEdited()) {
                wordFor(place, Words.capital(declared.preferredName()), values).ifPresent(asked::add);
            }
            if (place.expr() instanceof Call call && isAddedStep(call, place, draft)) {
                String step = stepWord(call, types);
                // Its argument's word, which names the same thing, may say more.
                boolean plain = call.arguments().size() != 1
                        || !(call.arguments().get(0) instanceof Hole hole && hole.value() instanceof Boolean);
                (plain ? calls : others).add(step);
            }
        }
        Call subject = draft.subject();
        List<String> overloads = draft.subjects().stream()
                .filter(call -> types.overloadsOf(call.member()).size() > 1)
                .flatMap(call ->
                        IntStream.range(0, call.arguments().size()).mapToObj(i -> typeWord(call.parameterType(i))))
                .distinct()
                .limit(3)
                .reduce((some, next) -> some + "And" + next)
                .stream()
                .toList();
        others.addAll(overloads);
        if (subject != null
                && subject.root() instanceof Call first
                && !isSubject(first, draft)
                && !first.member().isConstructor()) {
            others.add(Words.capital(first.member().name().replaceFirst("^(create|new|get)(?=\\p{Lu})", "")));
        }
        setUp.removeIf(word -> word.matches("(Zero|Larger|Smaller|Other|Shorter|Longer).*") && !calls.isEmpty());
        calls.removeIf(step -> setUp.stream().anyMatch(word -> word.contains(step)));
        calls.removeIf(step ->
                subject != null && Words.capital(subject.member().name()).contains(step.replaceFirst("^After", "")));
        List<String> edited = Stream.of(stubs, asked, setUp, calls)
                .flatMap(Set::stream)
                .distinct()
                .toList();
        return new Traits(
                edited,
                Stream.concat(edited.stream().skip(1), others.stream()).toList(),
                overloads,
                lastResortsOf(draft));
    }

    /** What the seed does before the call, and then only that the arguments are not those of another test. */
    private static List<String> lastResortsOf(Draft draft) {
        Driver driver = draft.driver();
        TypeSystem types = driver.host().types();
        List<String> words = new ArrayList<>();
        driver.first(driver.size() - 1).walk().forEach(expr -> {
            if (expr instanceof Call call
                    && call.hasReceiver()
                    && !isSubject(call, draft)
                    && !UNTELLING.matcher(call.member().name()).matches()) {
                words.add(0, stepWord(call, types));
            }
        });
        if (driver.size() == 1 && driver.holes().isEmpty()) {
            words.add("ByDefault");
        }
        List<String> parameters = Stream.concat(
                        Stream.ofNullable(draft.subject())
                                .flatMap(call -> IntStream.range(
                                                0, call.arguments().size())
                                        .boxed()
                                        .sorted(Comparator.comparing(i ->
                                                Exprs.fromSeed(call.arguments().get(i))))
                                        .map(i -> parameterOf(call, i))),
                        Stream.of("Input", "State"))
                .toList();
        parameters.forEach(parameter -> words.add("Other" + parameter));
        parameters.forEach(parameter -> words.add("Further" + parameter));
        return words;
    }

    /** A setting is had, as in {@code WithMargin}, and a deed is done, as in {@code AfterFlush}. */
    private static String stepWord(Call call, TypeSystem types) {
        String name = call.member().name();
        String setting = name.replaceFirst("^(set|with|add)(?=\\p{Lu})", "");
        boolean ofABuilder = call.member().owner().getSimpleName().toString().equals("Builder")
                && !types.isJdk(call.member().element());
        return (setting.equals(name) && !ofABuilder ? "After" : "") + Words.capital(setting);
    }

    /** {@code setNameWithSpace} need not go on {@code AsName}, nor any name {@code AsString}. */
    private static String withoutEcho(String word, String parameter, Call call) {
        boolean said = parameter.equals("String") || call.member().name().endsWith(parameter);
        return said ? word.replaceFirst("(?<=.)(As|In)" + Pattern.quote(parameter) + "$", "") : word;
    }

    private static Optional<String> failureIn(Statement statement) {
        boolean throwing = statement
                .value()
                .walk()
                .map(Exprs::textOf)
                .anyMatch(text -> text != null
                        && !text.fromSeed()
                        && String.join("", text.gaps()).contains("Throw("));
        return Mocks.askedIn(statement)
                .filter(call -> throwing)
                .map(call -> "Failing" + Words.capital(call.member().name()));
    }

    private static boolean isSubject(Call call, Draft draft) {
        return draft.subjects().stream()
                .anyMatch(subject ->
                        subject.member().element().equals(call.member().element()));
    }

    private static boolean isAddedStep(Call call, Place place, Draft draft) {
        Driver driver = draft.driver();
        boolean looksAtTheResult = draft.checks().containsKey(place.statement())
                && (call.arguments().isEmpty() || place.path().isEmpty());
        return !call.text().fromSeed()
                && call.hasReceiver()
                && !isSubject(call, draft)
                && !looksAtTheResult
                && Mocks.askedIn(driver.statements().get(place.statement())).isEmpty()
                && !driver.host().types().isJdk(call.member().element())
                && !UNTELLING.matcher(call.member().name()).matches();
    }

    private static boolean isItsOwnReceiver(Place place) {
        return place.expr() instanceof Variable variable
                && place.parent() instanceof Call call
                && call.receiver() instanceof Variable receiver
                && receiver.is(variable);
    }

    private static Optional<String> wordFor(Place place, String parameter, ValueWords values) {
        Expr expr = place.expr();
        if (Snippet.isNull(expr)) {
            return Optional.of("Null" + parameter);
        }
        if (isItsOwnReceiver(place)) {
            return Optional.of("Itself");
        }
        if (expr instanceof Items items) {
            return items.children().isEmpty()
                    ? Optional.of("Empty" + parameter)
                    : items.children().stream()
                            .flatMap(item -> Snippet.isNull(item)
                                    ? Stream.of("NullIn" + parameter)
                                    : item instanceof Hole hole && !hole.keepsSeedValue()
                                            ? values.of(hole, parameter).stream()
                                            : Stream.<String>of())
                            .findFirst();
        }
        if (expr instanceof Hole hole) {
            return values.of(hole, parameter);
        }
        if (expr instanceof Call call) {
            // A class is worth naming where another would have fitted.
            boolean narrower = call.member().isConstructor()
                    && !values.types().isJdk(call.member().element())
                    && place.accepts() != null
                    && !TypeSystem.nameOf(place.accepts()).equals(TypeSystem.nameOf(call.type()));
            return narrower ? Optional.of(typeWord(call.type())) : Optional.empty();
        }
        Text text = Exprs.textOf(expr);
        return CONSTANT.matcher(
                        text == null
                                        || TypeSystem.classOf(expr.type())
                                                .filter(values.types()::isJdk)
                                                .filter(type -> !Hole.fits(expr.type()))
                                                .isPresent()
                                ? ""
                                : text.gaps().get(0))
                .results()
                .findFirst()
                .filter(name -> !name.group(1).matches("DEFAULT|INSTANCE"))
                .map(name -> (name.group(2) == null ? "" : name.group(2).contains("+") ? "OneOver" : "OneUnder")
                        + Words.camel(name.group(1)));
    }

    private static String parameterOf(Call call, int argument) {
        String name = call.member().parameterName(argument);
        boolean meaningless = name.length() < 3 || name.matches("arg\\d+|str\\d?|obj");
        return meaningless
                ? typeWord(call.parameterType(argument))
                : Words.capital(name.replaceFirst("^p(?=\\p{Lu})", ""));
    }

    private static String typeWord(TypeMirror type) {
        return Words.capital(Imports.simpleName(TypeSystem.nameOf(type)).replace("[]", "Array"));
    }
}
