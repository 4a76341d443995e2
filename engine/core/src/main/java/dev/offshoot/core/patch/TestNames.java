package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Items;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Resizable;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.worker.EnumValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Names a test for what it calls and what is special about its input, and never for its outcome. */
final class TestNames {
    private static final int LONGEST = 64;
    private static final Pattern UNTELLING =
            Pattern.compile("build|builder|get|create|of|valueOf|asList|getInstance|getBytes|toCharArray|toString");

    private final Map<Host, Set<String>> taken = new HashMap<>();

    String nameOf(Draft draft) {
        Host host = draft.driver().host();
        Set<String> names = taken.computeIfAbsent(host, TestNames::methodNames);
        List<String> traits = traitsOf(draft);
        String base = host.style().testPrefix() ? "test" + capital(subjectOf(draft)) : subjectOf(draft);
        List<String> candidates = new ArrayList<>();
        if (traits.isEmpty() || draft.checks().size() > 1) {
            candidates.add(base);
        }
        for (int count = 1; count <= Math.min(3, traits.size()); count++) {
            candidates.add(base + "With" + String.join("And", traits.subList(0, count)));
        }
        traits.forEach(trait -> candidates.add(base + "With" + trait));
        candidates.add(base);
        String first = candidates.stream()
                .filter(name -> name.length() <= LONGEST)
                .findFirst()
                .orElse(base);
        return Stream.concat(
                        candidates.stream().filter(name -> name.length() <= LONGEST),
                        IntStream.iterate(2, n -> n + 1).mapToObj(n -> first + n))
                .filter(SourceVersion::isName)
                // A method would hide a static import of its name from the whole class.
                .filter(name -> !host.imports().has(Imports.STATIC + "." + name))
                .filter(names::add)
                .findFirst()
                .orElseThrow();
    }

    private static Set<String> methodNames(Host host) {
        Set<String> names = new HashSet<>();
        host.types().classNamed(host.className()).map(host.types()::methodsOf).orElse(List.of()).stream()
                .forEach(method -> names.add(method.getSimpleName().toString()));
        names.addAll(List.of("toString", "hashCode", "clone"));
        return names;
    }

    private static String subjectOf(Draft draft) {
        Call call = draft.subject();
        if (call == null) {
            return "input";
        }
        TypeElement owner = call.member().owner();
        boolean nested = owner.getNestingKind().isNested()
                && !draft.driver().host().types().isJdk(owner);
        String where = nested ? owner.getSimpleName().toString() : "";
        String name = call.member().isConstructor()
                ? "constructor"
                : draft.subjects().stream()
                        .map(each -> each.member().name())
                        .distinct()
                        .reduce((names, next) -> names + "And" + capital(next))
                        .orElseThrow();
        return where.isEmpty() ? name : Character.toLowerCase(where.charAt(0)) + where.substring(1) + capital(name);
    }

    /** What the edits made special, most telling first; then the parameters, which tell overloads apart. */
    private static List<String> traitsOf(Draft draft) {
        Driver driver = draft.driver();
        Set<String> values = new LinkedHashSet<>();
        Set<String> calls = new LinkedHashSet<>();
        Set<String> inputs = new LinkedHashSet<>();
        for (Place place : driver.places()) {
            Expr expr = place.expr();
            if (place.parent() instanceof Call call && place.argumentIndex() >= 0 && !Exprs.fromSeed(expr)) {
                String parameter = parameterOf(call, place.argumentIndex());
                boolean own = !driver.host().types().isJdk(call.member().element());
                Optional<String> kind = kindOf(expr, driver.host().types());
                boolean namesItself = expr instanceof Hole hole && hole.value() instanceof EnumValue;
                kind.ifPresent(word -> (own ? values : inputs).add(namesItself ? word : word + parameter));
            }
            if (expr instanceof Call call
                    && !call.text().fromSeed()
                    && draft.subjects().stream()
                            .noneMatch(subject ->
                                    subject.member().name().equals(call.member().name()))
                    && call.hasReceiver()
                    && (place.statement() < driver.size() - 1 || place.path().size() > 1)
                    && !UNTELLING.matcher(call.member().name()).matches()
                    && !call.member().name().matches("(get|is|has)\\p{Lu}.*")) {
                calls.add(capital(call.member().name().replaceFirst("^(set|with|add)(?=\\p{Lu})", "")));
            }
        }
        Call asked = draft.subject();
        for (int i = 0; asked != null && i < asked.arguments().size(); i++) {
            inputs.add(parameterOf(asked, i));
        }
        return Stream.of(calls, values, inputs).flatMap(Set::stream).distinct().toList();
    }

    private static String parameterOf(Call call, int argument) {
        String name = call.member().parameterName(argument);
        boolean meaningless = name.length() < 3 || name.matches("arg\\d+|str|obj");
        return capital(
                meaningless
                        ? Imports.simpleName(TypeSystem.nameOf(call.parameterType(argument)))
                                .replace("[]", "Array")
                        : name);
    }

    private static Optional<String> kindOf(Expr expr, TypeSystem types) {
        if (Snippet.isNull(expr)) {
            return Optional.of("Null");
        }
        if (Resizable.of(expr)
                .filter(list -> list.items().isEmpty() && expr instanceof Items)
                .isPresent()) {
            return Optional.of("Empty");
        }
        if (!(expr instanceof Hole hole)) {
            return Optional.empty();
        }
        if (hole.value() instanceof EnumValue constant) {
            String name = types.enumConstantsOf(TypeSystem.classOf(hole.type()).orElseThrow())
                    .get(constant.ordinal())
                    .getSimpleName()
                    .toString();
            return Optional.of(Pattern.compile("_")
                    .splitAsStream(name.toLowerCase(Locale.ROOT))
                    .map(TestNames::capital)
                    .collect(Collectors.joining()));
        }
        return Optional.ofNullable(kindOfValue(hole));
    }

    private static @Nullable String kindOfValue(Hole hole) {
        Object was = hole.origin() == null ? null : hole.origin().value();
        if (hole.value() instanceof Boolean truth) {
            return truth ? "" : "No";
        }
        if (hole.value() instanceof Number number) {
            double value = number.doubleValue();
            if (value <= 0) {
                return value == 0 ? "Zero" : "Negative";
            }
            if (was instanceof Number old) {
                return value > old.doubleValue() ? "Larger" : "Smaller";
            }
            return value >= 1000 ? "Large" : null;
        }
        String text = hole.value().toString();
        if (text.isBlank()) {
            return text.isEmpty() ? "Empty" : "Blank";
        }
        if (text.chars().anyMatch(c -> c > '~')) {
            return "NonAscii";
        }
        if (was instanceof String old && old.length() != text.length()) {
            return text.length() > old.length() ? "Longer" : "Shorter";
        }
        return was == null ? null : "Other";
    }

    private static String capital(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
