package dev.offshoot.model.config;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The settings that one place gives, such as a file or a page. It holds none for what that place leaves open. */
public record Config(Map<Limit, Integer> limits, Map<Filter, List<String>> filters) {
    public static final Config EMPTY = new Config(Map.of(), Map.of());

    public Config {
        limits = Map.copyOf(limits);
        filters = Map.copyOf(filters);
    }

    /**
     * The same, with one more setting as someone typed it.
     *
     * @param typed its one value, or its globs
     * @throws FormatException if there is no such key, or the value does not fit it
     */
    public Config with(String key, List<String> typed) {
        Setting setting = Keys.named(key);
        Map<Limit, Integer> newLimits = new HashMap<>(limits);
        Map<Filter, List<String>> newFilters = new HashMap<>(filters);
        if (setting instanceof Limit limit) {
            newLimits.put(limit, limit.parse(String.join(" / ", typed)));
        } else if (setting instanceof Filter filter) {
            newFilters.put(filter, filter.parse(typed));
        }
        return new Config(newLimits, newFilters);
    }

    /**
     * The same, with one setting left open.
     *
     * @throws FormatException if there is no such key
     */
    public Config without(String key) {
        Setting setting = Keys.named(key);
        Map<Limit, Integer> newLimits = new HashMap<>(limits);
        Map<Filter, List<String>> newFilters = new HashMap<>(filters);
        newLimits.keySet().removeIf(setting::equals);
        newFilters.keySet().removeIf(setting::equals);
        return new Config(newLimits, newFilters);
    }

    public boolean has(Setting setting) {
        return setting instanceof Limit limit ? limits.containsKey(limit) : filters.containsKey((Filter) setting);
    }

    /** A setting in the form that {@link #with} takes; empty if it is not given. */
    public List<String> textOf(Setting setting) {
        return setting instanceof Limit limit
                ? Stream.ofNullable(limits.get(limit))
                        .map(amount -> limit.unit().format(amount))
                        .toList()
                : filters.getOrDefault((Filter) setting, List.of());
    }
}
