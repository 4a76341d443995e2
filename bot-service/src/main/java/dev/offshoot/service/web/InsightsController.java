package dev.offshoot.service.web;

import dev.offshoot.service.insight.Insights;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.ui.Bars;
import dev.offshoot.ui.InsightsPage;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping({Guard.HOSTED, Guard.OWNED})
class InsightsController {
    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final Insights insights;

    InsightsController(Site site, Guard guard, Listings listings, Insights insights) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.insights = insights;
    }

    @GetMapping("/insights")
    ResponseEntity<String> show(@PathVariable Map<String, String> path, @RequestParam(defaultValue = "day") String by) {
        Repo repo = guard.repo(path);
        boolean monthly = by.equals("month");
        List<Insights.Period> periods = insights.of(repo, monthly);
        DateTimeFormatter format = DateTimeFormatter.ofPattern(monthly ? "MMM uuuu" : "d MMM", Locale.ENGLISH);
        List<String> labels =
                periods.stream().map(period -> format.format(period.start())).toList();
        BiFunction<String, ToLongFunction<Insights.Period>, Bars> chart = (title, amount) ->
                Bars.of(title, labels, periods.stream().map(amount::applyAsLong).toList());
        return site.show(new InsightsPage(
                listings.link(repo),
                monthly,
                List.of(
                        chart.apply("Goals covered", Insights.Period::goalsCovered),
                        chart.apply("Tests merged", Insights.Period::testsMerged),
                        chart.apply("Decoys caught", Insights.Period::decoysCaught),
                        chart.apply("Decoys missed", Insights.Period::decoysMissed),
                        chart.apply("Minutes used", period -> Listings.minutes(period.secondsUsed())))));
    }
}
