package dev.offshoot.core.supply;

import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Items;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Arrays, and the JDK's objects as people write them. In a recipe, {@code <a.B>} names a class, {@code $(a.B)} is an
 * expression of that type, and {@code $(0)} one of the wanted type's first type argument.
 */
final class Recipes implements Source {
    private static final Pattern MARK = Pattern.compile("<([\\w.]+)>|\\$\\(([\\w.\\[\\]]+)\\)");
    private static final String TEXT = "$(java.lang.String)";
    private static final String UTF_8 = "<java.nio.charset.StandardCharsets>.UTF_8";
    private static final String AS_LIST = "<java.util.Arrays>.asList(";

    /** @param close for a collection, what follows the items that follow {@code code}; else empty */
    private record Recipe(String type, String code, String close) {
        Recipe(String type, String code) {
            this(type, code, "");
        }
    }

    private static final List<Recipe> ALL = List.of(
            new Recipe("java.util.List", AS_LIST, ")"),
            new Recipe("java.util.ArrayList", "new <java.util.ArrayList><>()"),
            new Recipe("java.util.ArrayList", "new <java.util.ArrayList><>(" + AS_LIST, "))"),
            new Recipe("java.util.HashSet", "new <java.util.HashSet><>(" + AS_LIST, "))"),
            new Recipe("java.util.TreeSet", "new <java.util.TreeSet><>(" + AS_LIST, "))"),
            new Recipe("java.util.ArrayDeque", "new <java.util.ArrayDeque><>(" + AS_LIST, "))"),
            new Recipe("java.util.Iterator", AS_LIST, ").iterator()"),
            new Recipe("java.util.stream.Stream", "<java.util.stream.Stream>.of(", ")"),
            new Recipe("java.util.stream.Stream", "<java.util.stream.Stream>.of($(0)).parallel()"),
            new Recipe("java.util.Map", "<java.util.Collections>.singletonMap($(0), $(1))"),
            new Recipe("java.util.HashMap", "new <java.util.HashMap><>()"),
            new Recipe("java.util.TreeMap", "new <java.util.TreeMap><>()"),
            new Recipe("java.util.Properties", "new <java.util.Properties>()"),
            new Recipe("java.util.BitSet", "<java.util.BitSet>.valueOf($(byte[]))"),
            new Recipe("java.util.Optional", "<java.util.Optional>.of($(0))"),
            new Recipe("java.util.Optional", "<java.util.Optional>.empty()"),
            new Recipe("java.util.OptionalInt", "<java.util.OptionalInt>.of($(int))"),
            new Recipe("java.util.Locale", "<java.util.Locale>.US"),
            new Recipe("java.util.Locale", "<java.util.Locale>.GERMANY"),
            new Recipe("java.util.Locale", "<java.util.Locale>.ROOT"),
            new Recipe("java.util.Currency", "<java.util.Currency>.getInstance(\"USD\")"),
            new Recipe("java.util.UUID", "new <java.util.UUID>($(long), $(long))"),
            new Recipe("java.util.Random", "new <java.util.Random>($(long))"),
            new Recipe("java.util.Date", "new <java.util.Date>($(long))"),
            new Recipe("java.util.GregorianCalendar", "new <java.util.GregorianCalendar>(2020, $(int), $(int))"),
            new Recipe("java.util.TimeZone", "<java.util.TimeZone>.getTimeZone(\"UTC\")"),
            new Recipe("java.util.regex.Pattern", "<java.util.regex.Pattern>.compile(" + TEXT + ")"),
            new Recipe(
                    "java.util.concurrent.atomic.AtomicInteger",
                    "new <java.util.concurrent.atomic.AtomicInteger>($(int))"),
            new Recipe("java.text.ParsePosition", "new <java.text.ParsePosition>($(int))"),
            new Recipe("java.text.DecimalFormat", "new <java.text.DecimalFormat>(\"0.##\")"),
            new Recipe("java.text.SimpleDateFormat", "new <java.text.SimpleDateFormat>(\"yyyy-MM-dd\")"),
            new Recipe("java.text.DecimalFormatSymbols", "new <java.text.DecimalFormatSymbols>($(java.util.Locale))"),
            new Recipe("java.math.BigDecimal", "<java.math.BigDecimal>.valueOf($(long))"),
            new Recipe("java.math.BigDecimal", "<java.math.BigDecimal>.valueOf($(double))"),
            new Recipe("java.math.BigInteger", "<java.math.BigInteger>.valueOf($(long))"),
            new Recipe("java.lang.Integer", "<java.lang.Integer>.valueOf($(int))"),
            new Recipe("java.lang.Double", "<java.lang.Double>.valueOf($(double))"),
            new Recipe("java.time.Duration", "<java.time.Duration>.ofSeconds($(long))"),
            new Recipe("java.time.Duration", "<java.time.Duration>.ofDays($(long))"),
            new Recipe("java.time.Period", "<java.time.Period>.ofDays($(int))"),
            new Recipe("java.time.Instant", "<java.time.Instant>.ofEpochSecond($(long))"),
            new Recipe("java.time.LocalDate", "<java.time.LocalDate>.of($(int), $(int), $(int))"),
            new Recipe("java.time.LocalDate", "<java.time.LocalDate>.of(2020, $(int), $(int))"),
            new Recipe("java.time.LocalTime", "<java.time.LocalTime>.of($(int), $(int))"),
            new Recipe("java.time.YearMonth", "<java.time.YearMonth>.of(2020, $(int))"),
            new Recipe("java.time.LocalDateTime", "<java.time.LocalDateTime>.of(2020, $(int), $(int), $(int), 0)"),
            new Recipe("java.time.ZonedDateTime", "$(java.time.Instant).atZone(<java.time.ZoneOffset>.UTC)"),
            new Recipe("java.time.OffsetDateTime", "$(java.time.Instant).atOffset(<java.time.ZoneOffset>.UTC)"),
            new Recipe("java.time.ZoneOffset", "<java.time.ZoneOffset>.UTC"),
            new Recipe("java.time.Clock", "<java.time.Clock>.fixed($(java.time.Instant), <java.time.ZoneOffset>.UTC)"),
            new Recipe("java.lang.Object", "new <java.lang.Object>()"),
            new Recipe("java.lang.ClassLoader", "<java.lang.ClassLoader>.getSystemClassLoader()"),
            new Recipe("java.lang.StringBuilder", "new <java.lang.StringBuilder>()"),
            new Recipe("java.lang.StringBuilder", "new <java.lang.StringBuilder>(" + TEXT + ")"),
            new Recipe("java.lang.StringBuffer", "new <java.lang.StringBuffer>(" + TEXT + ")"),
            new Recipe("java.io.StringReader", "new <java.io.StringReader>(" + TEXT + ")"),
            new Recipe(
                    "java.io.BufferedReader", "new <java.io.BufferedReader>(new <java.io.StringReader>(" + TEXT + "))"),
            new Recipe("java.io.StringWriter", "new <java.io.StringWriter>()"),
            new Recipe("java.io.PrintWriter", "new <java.io.PrintWriter>($(java.io.StringWriter))"),
            new Recipe("java.io.ByteArrayInputStream", "new <java.io.ByteArrayInputStream>($(byte[]))"),
            new Recipe("java.io.ByteArrayOutputStream", "new <java.io.ByteArrayOutputStream>()"),
            new Recipe("java.io.PrintStream", "new <java.io.PrintStream>($(java.io.ByteArrayOutputStream))"),
            new Recipe("java.io.File", "new <java.io.File>(" + TEXT + ")"),
            new Recipe("java.nio.file.Path", "<java.nio.file.Paths>.get(" + TEXT + ")"),
            new Recipe("java.net.URI", "<java.net.URI>.create(" + TEXT + ")"),
            new Recipe("java.nio.ByteBuffer", "<java.nio.ByteBuffer>.wrap($(byte[]))"),
            new Recipe("java.nio.CharBuffer", "<java.nio.CharBuffer>.wrap($(char[]))"),
            new Recipe("java.nio.charset.Charset", UTF_8),
            new Recipe("java.nio.charset.Charset", "<java.nio.charset.StandardCharsets>.ISO_8859_1"));

    private final Map<String, List<Recipe>> byWantedType = new HashMap<>();

    @Override
    public double weight() {
        return 4;
    }

    @Override
    public @Nullable Expr make(Wish wish, Maker maker) {
        if (wish.type() instanceof ArrayType array) {
            return array(array, wish, maker);
        }
        String wanted = TypeSystem.nameOf(wish.type());
        if (wanted.equals("java.lang.Class")) {
            return classLiteral(wish, maker);
        }
        List<Recipe> fitting = byWantedType.computeIfAbsent(
                wanted,
                key -> ALL.stream()
                        .filter(recipe -> maker.types().isA(maker.types().type(recipe.type()), key))
                        .toList());
        Recipe recipe =
                Weighted.of(fitting, fit -> fit.type().equals(wanted) ? 4 : 1).pick(maker.random());
        Expr made = recipe == null ? null : cook(recipe, wish, maker);
        return made != null && maker.types().assignable(made.type(), wish.type()) ? made : null;
    }

    private static @Nullable Expr array(ArrayType type, Wish wish, Maker maker) {
        TypeKind item = type.getComponentType().getKind();
        if ((item == TypeKind.BYTE || item == TypeKind.CHAR) && maker.chance(0.5)) {
            String code = item == TypeKind.BYTE ? ".getBytes(" + UTF_8 + ")" : ".toCharArray()";
            return fill(TEXT + code, type, wish, maker);
        }
        if (item.isPrimitive() && maker.chance(0.3)) {
            return fill("new " + TypeSystem.nameOf(type.getComponentType()) + "[$(int)]", type, wish, maker);
        }
        return maker.types().nameable(type, maker.host().packageName())
                ? maker.syntax().array(type, items(type.getComponentType(), wish, maker))
                : null;
    }

    private static @Nullable Expr classLiteral(Wish wish, Maker maker) {
        String tested = maker.clues().influence().testedClasses().pick(maker.random());
        TypeElement named = Stream.concat(
                        Stream.ofNullable(tested).flatMap(name -> maker.types().classNamed(name).stream()),
                        TypeSystem.classOf(maker.types().generics().argument(wish.type(), 0)).stream())
                .filter(maker::mayName)
                .findFirst()
                .orElse(null);
        return named == null ? null : fill("<" + named.getQualifiedName() + ">.class", wish.type(), wish, maker);
    }

    private static @Nullable Expr cook(Recipe recipe, Wish wish, Maker maker) {
        boolean generic = !maker.types()
                .classNamed(recipe.type())
                .orElseThrow()
                .getTypeParameters()
                .isEmpty();
        TypeMirror type = generic ? wish.type() : maker.types().type(recipe.type());
        Snippet made = fill(recipe.code(), type, wish, maker);
        if (made == null || recipe.close().isEmpty()) {
            return made;
        }
        TypeMirror item = maker.types().generics().argument(wish.type(), 0);
        return Items.of(
                type,
                item,
                made.text().gaps().get(0),
                recipe.close(),
                items(item, wish, maker),
                made.text().imports());
    }

    private static List<Expr> items(TypeMirror type, Wish wish, Maker maker) {
        return Stream.generate(() -> maker.argument(wish.part(type)))
                .limit(maker.smallSize())
                .toList();
    }

    private static @Nullable Snippet fill(String code, TypeMirror type, Wish wish, Maker maker) {
        Set<String> imports = new TreeSet<>();
        List<String> gaps = new ArrayList<>();
        List<Expr> children = new ArrayList<>();
        var gap = new StringBuilder();
        Matcher mark = MARK.matcher(code);
        while (mark.find()) {
            mark.appendReplacement(gap, "");
            if (mark.group(1) != null) {
                gap.append(maker.syntax().typeName(maker.types().type(mark.group(1)), imports));
                continue;
            }
            Expr child = maker.make(wish.part(slotType(mark.group(2), wish, maker.types())));
            if (child == null) {
                return null;
            }
            children.add(child);
            gaps.add(gap.toString());
            gap.setLength(0);
        }
        gaps.add(mark.appendTail(gap).toString());
        return new Snippet(type, children, Text.of(gaps, imports));
    }

    private static TypeMirror slotType(String slot, Wish wish, TypeSystem types) {
        if (slot.endsWith("[]")) {
            return types.arrayOf(slotType(slot.substring(0, slot.length() - 2), wish, types));
        }
        if (Character.isDigit(slot.charAt(0))) {
            return types.generics().argument(wish.type(), Integer.parseInt(slot));
        }
        return slot.contains(".") ? types.type(slot) : types.primitive(TypeKind.valueOf(slot.toUpperCase(Locale.ROOT)));
    }
}
