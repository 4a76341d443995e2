package dev.offshoot.core.shrink;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hole;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Plainer values for a driver's holes: the seed's own, shorter, printable, round. Short plain values are left alone. */
final class Simplifications {
    private static final int PLAIN_LENGTH = 3;
    private static final int MOST_PIECES = 8;
    private static final int LONGEST_START = 4;
    private static final int MOST = 80;

    private Simplifications() {}

    /** Each changes one hole, or all the holes that share a value, since those often must stay equal. */
    static List<Driver> of(Driver driver) {
        List<Hole> holes = driver.holes();
        List<Object> values = driver.values();
        Set<List<Object>> all = new LinkedHashSet<>();
        for (int i = 0; i < holes.size(); i++) {
            Hole hole = holes.get(i);
            if (hole.keepsSeedValue() && Cost.oddness(hole.value()) < 4) {
                continue;
            }
            for (Object plainer : plainer(hole)) {
                List<Object> one = new ArrayList<>(values);
                one.set(i, plainer);
                all.add(one);
                all.add(values.stream()
                        .map(value -> value instanceof String && value.equals(hole.value()) ? plainer : value)
                        .toList());
            }
        }
        all.remove(values);
        return all.stream()
                .map(driver::withValues)
                .sorted(Comparator.comparingDouble(Cost::of))
                .limit(MOST)
                .toList();
    }

    private static List<Object> plainer(Hole hole) {
        Object value = hole.value();
        List<Object> options = new ArrayList<>();
        if (value instanceof String text) {
            options.addAll(plainer(text));
        } else if (value instanceof Character) {
            options.addAll(List.of('a', 'A', '0', '-', ' ', '\n', 'é'));
        } else if (value instanceof Number number) {
            plainer(number)
                    .forEach(option ->
                            options.add(Hole.convert(option, hole.type().getKind())));
        }
        options.removeIf(option -> Cost.oddness(option) >= Cost.oddness(value));
        if (hole.origin() != null) {
            options.add(hole.origin().value());
        }
        return options;
    }

    private static List<String> plainer(String text) {
        List<String> options = new ArrayList<>(List.of("abc", "a", "1"));
        options.add(text.replaceAll("[^ -~]", "a"));
        options.add(text.replaceAll("[^\\p{Alnum}]", "a"));
        for (int kept = 0; kept <= LONGEST_START && kept < text.length(); kept = Math.max(1, kept * 2)) {
            options.add(text.substring(0, kept)
                    + text.substring(kept).replaceAll("\\p{Alpha}", "a").replaceAll("\\d", "0"));
        }
        for (int chunk = text.length() / 2; chunk >= 1 && text.length() > PLAIN_LENGTH; chunk /= 2) {
            for (int from = 0; from < text.length() && from < chunk * MOST_PIECES * 2; from += chunk) {
                options.add(text.substring(0, from) + text.substring(Math.min(text.length(), from + chunk)));
            }
        }
        for (int i = 0; i < text.length() && options.size() < MOST; i++) {
            if (!Character.toString(text.charAt(i)).matches("\\p{Alnum}")) {
                for (String stand : List.of("", "a", "0", "-", " ", "é")) {
                    options.add(text.substring(0, i) + stand + text.substring(i + 1));
                }
            }
        }
        if (text.length() <= PLAIN_LENGTH && text.matches("\\p{Alnum}+")) {
            options.clear();
        }
        return options;
    }

    private static List<Number> plainer(Number number) {
        double value = number.doubleValue();
        double sign = Math.signum(value);
        List<Number> options =
                new ArrayList<>(List.of(2, 1, -1, 0, 10, 100 * sign, 1000 * sign, 0.5, 1.5, Math.rint(value / 2)));
        double magnitude = Math.pow(10, Math.floor(Math.log10(Math.abs(value))));
        for (double unit : new double[] {magnitude * 10, magnitude, magnitude / 10}) {
            options.add(Math.floor(value / unit) * unit);
            options.add(Math.ceil(value / unit) * unit);
        }
        options.add(Math.rint(value / 10));
        return options;
    }
}
