package dev.offshoot.service.budget;

import dev.offshoot.model.Caps;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.Filter;
import dev.offshoot.model.config.Limit;
import dev.offshoot.model.config.Setting;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A repository's settings from all their sources. The page wins over the file, and a ceiling over both.
 *
 * @param problems the file's mistakes, each with its line; its other settings hold
 */
public record Budget(Config file, Config page, Config ceilings, List<String> problems) {
    private static final Pattern PART_OF_A_GLOB = Pattern.compile("\\*+|\\?|[^*?]+");

    public enum Source {
        DEFAULT,
        FILE,
        PAGE,
        CEILING
    }

    public int of(Limit limit) {
        return Math.min(wanted(limit), ceiling(limit));
    }

    /** What it would be but for the ceiling. */
    public int wanted(Limit limit) {
        return page.limits().getOrDefault(limit, file.limits().getOrDefault(limit, limit.byDefault()));
    }

    public int ceiling(Limit limit) {
        return ceilings.limits().getOrDefault(limit, limit.most());
    }

    public List<String> of(Filter filter) {
        return (page.has(filter) ? page : file).textOf(filter);
    }

    public Source sourceOf(Setting setting) {
        if (setting instanceof Limit limit && wanted(limit) > ceiling(limit)) {
            return Source.CEILING;
        }
        return page.has(setting) ? Source.PAGE : file.has(setting) ? Source.FILE : Source.DEFAULT;
    }

    /** Never more than a whole day's or month's, or no run could start. */
    public int secondsPerRun() {
        return Math.min(of(Limit.TIME_PER_RUN), 60 * Math.min(of(Limit.MINUTES_PER_DAY), of(Limit.MINUTES_PER_MONTH)));
    }

    public Caps caps() {
        return new Caps(of(Limit.MAX_TESTS), of(Limit.MAX_LINES), of(Limit.MAX_VALUES));
    }

    /** The setting by which a branch gets no tests, if one does. */
    public Optional<Filter> leavingOut(String branch) {
        if (matches(Filter.BRANCHES_IGNORE, branch)) {
            return Optional.of(Filter.BRANCHES_IGNORE);
        }
        return of(Filter.BRANCHES).isEmpty() || matches(Filter.BRANCHES, branch)
                ? Optional.empty()
                : Optional.of(Filter.BRANCHES);
    }

    /**
     * The page's settings with one more, as someone typed it.
     *
     * @throws FormatException if it is no such setting, or lies over its ceiling
     */
    public Config typed(Config others, String key, List<String> value) {
        Config next = others.with(key, value);
        next.limits().forEach((limit, amount) -> {
            if (limit.key().equals(key)
                    && amount > ceiling(limit)
                    && !amount.equals(page.limits().get(limit))) {
                throw new FormatException(key + " cannot be over the operator's ceiling: give at most "
                        + limit.unit().format(ceiling(limit)) + ".");
            }
        });
        return next;
    }

    private boolean matches(Filter filter, String branch) {
        return of(filter).stream().map(Budget::patternOf).anyMatch(branch::matches);
    }

    private static String patternOf(String glob) {
        return PART_OF_A_GLOB
                .matcher(glob.replaceFirst("^refs/heads/", "").replaceFirst("/$", "/**"))
                .results()
                .map(part -> switch (part.group()) {
                    case "?" -> "[^/]";
                    case "*" -> "[^/]*";
                    default -> part.group().startsWith("*") ? ".*" : Pattern.quote(part.group());
                })
                .collect(Collectors.joining());
    }
}
