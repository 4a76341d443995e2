package dev.offshoot.service.api;

import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.service.insight.Insights;
import dev.offshoot.service.web.Guard;
import dev.offshoot.service.web.Refusal;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/repositories")
class RepoApi {
    record Repository(long id, String forge, String name, String url) {}

    private final Guard guard;
    private final Insights insights;
    private final PublicUrl url;

    RepoApi(Guard guard, Insights insights, PublicUrl url) {
        this.guard = guard;
        this.insights = insights;
        this.url = url;
    }

    @GetMapping
    List<Repository> list() {
        return guard.repos().stream()
                .map(repo -> new Repository(repo.id(), repo.forge(), repo.name(), url.of(repo.page())))
                .toList();
    }

    @GetMapping("/{id}/insights")
    List<Insights.Period> insights(@PathVariable long id, @RequestParam(defaultValue = "day") String by) {
        if (!by.matches("day|month")) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "Give by=day or by=month.");
        }
        return insights.of(guard.repo(id), by.equals("month"));
    }
}
