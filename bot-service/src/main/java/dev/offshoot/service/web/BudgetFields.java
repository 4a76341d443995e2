package dev.offshoot.service.web;

import dev.offshoot.model.Caps;
import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.ConfigYaml;
import dev.offshoot.model.config.Filter;
import dev.offshoot.model.config.Limit;
import dev.offshoot.model.config.Setting;
import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.run.Holds;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import dev.offshoot.service.run.Usage;
import dev.offshoot.ui.Badge;
import dev.offshoot.ui.SettingField;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.springframework.stereotype.Component;

/** A repository's settings for its page: what holds, where that comes from, and how much is used. */
@Component
class BudgetFields {
    private final Holds holds;
    private final RunStore runs;
    private final ReviewStore reviews;

    BudgetFields(Holds holds, RunStore runs, ReviewStore reviews) {
        this.holds = holds;
        this.runs = runs;
        this.reviews = reviews;
    }

    List<SettingField> of(Repo repo, Budget budget, SettingsForm form) {
        Map<Limit, SettingField.Usage> used = usageOf(repo, budget);
        var unset = new Budget(budget.file(), Config.EMPTY, budget.ceilings(), List.of());
        return Setting.all().stream()
                .map(setting -> new SettingField(
                        setting,
                        form.typedFor(setting),
                        valueOf(setting, unset, "\n"),
                        valueOf(setting, budget, ", "),
                        badge(budget.sourceOf(setting)),
                        setting instanceof Limit limit ? remark(limit, budget) : "",
                        setting instanceof Limit limit ? used.get(limit) : null,
                        form.problemOf(setting)))
                .toList();
    }

    private static String valueOf(Setting setting, Budget budget, String between) {
        if (setting instanceof Limit limit) {
            return limit.unit().format(budget.of(limit));
        }
        List<String> globs = budget.of((Filter) setting);
        return !globs.isEmpty() ? String.join(between, globs) : setting.key().endsWith("-ignore") ? "none" : "all";
    }

    private static Badge badge(Budget.Source source) {
        return switch (source) {
            case DEFAULT -> new Badge("Default", Badge.Tone.QUIET);
            case FILE -> new Badge(ConfigYaml.FILE, Badge.Tone.DONE);
            case PAGE -> new Badge("This page", Badge.Tone.GOOD);
            case CEILING -> new Badge("Operator's ceiling", Badge.Tone.BUSY);
        };
    }

    private static String remark(Limit limit, Budget budget) {
        List<String> remarks = new ArrayList<>();
        if (budget.file().has(limit) && budget.sourceOf(limit) != Budget.Source.FILE) {
            remarks.add("The file says " + budget.file().textOf(limit).get(0) + ".");
        }
        if (budget.ceilings().has(limit) && budget.sourceOf(limit) != Budget.Source.CEILING) {
            remarks.add("The operator allows " + limit.unit().format(budget.ceiling(limit)) + ".");
        }
        if (limit == Limit.TIME_PER_RUN && budget.secondsPerRun() < budget.of(limit)) {
            remarks.add("The compute minutes cut it to " + limit.unit().format(budget.secondsPerRun()) + ".");
        }
        return String.join(" ", remarks);
    }

    private Map<Limit, SettingField.Usage> usageOf(Repo repo, Budget budget) {
        Map<Limit, SettingField.Usage> all = new EnumMap<>(Limit.class);
        BiConsumer<Limit, Map.Entry<Long, String>> note = (limit, used) -> all.put(
                limit,
                new SettingField.Usage(
                        limit.unit().format(used.getKey()) + " " + used.getValue(), used.getKey(), budget.of(limit)));
        Usage usage = holds.usageOf(repo);
        note.accept(Limit.MINUTES_PER_DAY, Map.entry(Listings.minutes(usage.secondsToday()), "used today"));
        note.accept(Limit.MINUTES_PER_MONTH, Map.entry(Listings.minutes(usage.secondsThisMonth()), "used this month"));
        note.accept(Limit.MAX_CONCURRENT_RUNS, Map.entry(usage.runs(), "running"));
        note.accept(Limit.MAX_OPEN_PULL_REQUESTS, Map.entry(usage.openPullRequests(), "open"));
        runs.findFirstByBranchRepoIdAndResultNotNullOrderByIdDesc(repo.id())
                .flatMap(Run::duration)
                .ifPresent(
                        time -> note.accept(Limit.TIME_PER_RUN, Map.entry(time.toSeconds(), "last time, with builds")));
        reviews.findFirstByBranchRepoIdOrderByIdDesc(repo.id())
                .map(review -> review.findings().report())
                .ifPresent(last -> {
                    note.accept(Limit.MAX_TESTS, Map.entry((long) last.tests().size(), "in the last one"));
                    // Without imports: one that only a true value needs could tell a decoy.
                    note.accept(
                            Limit.MAX_LINES,
                            Map.entry(
                                    last.tests().stream()
                                            .mapToLong(test ->
                                                    test.source().lines().count())
                                            .sum(),
                                    "lines of tests in the last one"));
                    note.accept(Limit.MAX_VALUES, Map.entry((long) Caps.valuesIn(last.tests()), "in the last one"));
                });
        return all;
    }
}
