package dev.offshoot.service.api;

import dev.offshoot.model.FormatException;
import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.Filter;
import dev.offshoot.model.config.Limit;
import dev.offshoot.model.config.Setting;
import dev.offshoot.model.config.Unit;
import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.budget.Typing;
import dev.offshoot.service.forge.Access;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.run.Holds;
import dev.offshoot.service.run.Usage;
import dev.offshoot.service.web.Guard;
import dev.offshoot.service.web.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class BudgetApi {
    record Amount(int value, Unit unit, Budget.Source source, int ceiling) {}

    record Globs(List<String> value, Budget.Source source) {}

    record Standing(Map<String, Amount> limits, Map<String, Globs> filters, List<String> fileProblems, Usage usage) {}

    private final Guard guard;
    private final Budgets budgets;
    private final Holds holds;

    BudgetApi(Guard guard, Budgets budgets, Holds holds) {
        this.guard = guard;
        this.budgets = budgets;
        this.holds = holds;
    }

    @GetMapping("/repositories/{id}/budgets")
    Standing standing(@PathVariable long id) {
        Repo repo = guard.repo(id);
        Budget budget = budgets.of(repo);
        return new Standing(
                byKey(
                        Limit.values(),
                        limit -> new Amount(
                                budget.of(limit), limit.unit(), budget.sourceOf(limit), budget.ceiling(limit))),
                byKey(Filter.values(), filter -> new Globs(budget.of(filter), budget.sourceOf(filter))),
                budget.problems(),
                holds.usageOf(repo));
    }

    @PatchMapping("/repositories/{id}/budgets")
    Standing change(@PathVariable long id, @RequestBody Map<String, @Nullable Object> changes) {
        Repo repo = guard.repo(id);
        if (!guard.may(Access.ADMIN, repo)) {
            throw new Refusal(HttpStatus.FORBIDDEN, "Only the repository's administrators can change its budgets.");
        }
        Budget budget = budgets.of(repo);
        budgets.changePage(repo, page -> changed(page, changes, budget::typed));
        return standing(id);
    }

    @GetMapping("/ceilings")
    Map<String, Integer> ceilings() {
        Config ceilings = budgets.ceilings();
        return byKey(Limit.values(), limit -> ceilings.limits().getOrDefault(limit, limit.most()));
    }

    @PatchMapping("/ceilings")
    Map<String, Integer> changeCeilings(@RequestBody Map<String, @Nullable Object> changes) {
        if (!guard.isOperator()) {
            throw new Refusal(HttpStatus.FORBIDDEN, "Only the operator can change the ceilings.");
        }
        budgets.changeCeilings(old -> {
            Config next = changed(old, changes, Config::with);
            if (!next.filters().isEmpty()) {
                throw new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, "Branches and paths have no ceilings.");
            }
            return next;
        });
        return ceilings();
    }

    /** A null leaves its setting open. All of it is taken, or none. */
    private static Config changed(Config old, Map<String, @Nullable Object> changes, Typing typing) {
        Config config = old;
        try {
            for (Map.Entry<String, @Nullable Object> change : changes.entrySet()) {
                Object value = change.getValue();
                config = value == null
                        ? config.without(change.getKey())
                        : typing.with(
                                config,
                                change.getKey(),
                                (value instanceof List<?> items ? items : List.of(value))
                                        .stream().map(String::valueOf).toList());
            }
        } catch (FormatException e) {
            throw new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, String.valueOf(e.getMessage()));
        }
        return config;
    }

    private static <S extends Setting, T> Map<String, T> byKey(S[] settings, Function<S, T> value) {
        Map<String, T> all = new LinkedHashMap<>();
        Stream.of(settings).forEach(setting -> all.put(setting.key(), value.apply(setting)));
        return all;
    }
}
