package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.config.Config;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.harness.ApiClient;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.review.Review;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** Two repositories show the same value. In one it is a decoy, and in the other it is true. */
class NoTellTest extends Story {
    @Test
    void nothingThatAReviewerCanFetchTellsADecoyFromATrueValue() throws IOException {
        Map<String, String> withADecoy = allThatShows(clone, "1400", "350", 100);
        Map<String, String> withTheTruth = allThatShows(service.sample(), "350", "1400", 0);

        assertThat(withADecoy)
                .containsKeys("/reviews/N", "/runs/N", "/repos/builtin/sample-N/settings", "/api/runs/N")
                .hasSizeGreaterThan(16)
                .containsOnlyKeys(withTheTruth.keySet());
        assertThat(withADecoy.get("/reviews/N")).contains("<code class=\"value\">350</code>");
        assertThat(withADecoy.get("git")).contains("assertEquals(350, ");
        withADecoy.forEach((address, content) -> assertThat(content)
                .as(address)
                .isEqualTo(withTheTruth.get(address))
                .doesNotContain("1400"));
    }

    private Map<String, String> allThatShows(Clone repository, String value, String decoy, int rate)
            throws IOException {
        service.resetScript();
        service.tellEngine("report", ScriptedReports.lone(value, decoy));
        service.tellEngine("hold", "");
        repository.push("main");
        awaitEngineCall(1);
        Budgets budgets = service.component(Budgets.class);
        budgets.changePage(service.repo(repository), page -> page.with("decoy-rate", List.of(rate + "%")));
        service.withdraw("hold");
        Review review = service.review(repository);
        budgets.changePage(service.repo(repository), page -> Config.EMPTY);

        Map<String, String> shown = new TreeMap<>();
        Reviewer reviewer = service.reviewer();
        BiConsumer<String, String> keep = (address, content) -> shown.put(plain(address), plain(content));
        Consumer<String> keepReply = address -> keep.accept(
                address,
                reviewer.status() + " " + new TreeSet<>(reviewer.headers().keySet()) + reviewer.body());
        Deque<String> toVisit = new ArrayDeque<>(List.of(repository.page()));
        while (!toVisit.isEmpty()) {
            String address = toVisit.pop();
            if (!shown.containsKey(plain(address))) {
                Document page = reviewer.open(address).page();
                keepReply.accept(address);
                page.select("a[href^=/re], a[href^=/runs]").forEach(link -> toVisit.add(link.attr("href")));
            }
        }
        String page = "/reviews/" + review.id();
        for (String guess : List.of("350", "351", "1399", "junk")) {
            reviewer.open(page)
                    .fill((subject, number) -> "0")
                    .page()
                    .select(".correction")
                    .val(guess);
            reviewer.saveDraft();
            keepReply.accept("saving " + guess);
        }
        reviewer.open(page).press("Submit review");
        keepReply.accept("submitting junk");
        ApiClient api = ApiClient.of(service.address(), reviewer, false);
        String repo = "/repositories/" + service.repo(repository).id();
        Stream.of(repo + "/runs", repo + "/budgets", repo + "/insights", "/runs/" + review.runId())
                .forEach(address ->
                        keep.accept("/api" + address, api.get(address).json().toString()));
        keep.accept(
                "git",
                repository.fetch().git("ls-remote", repository.url())
                        + repository.git("log", "--all", "--topo-order", "--patch", "--format=%an %B"));
        return shown;
    }

    /** Without what differs between any two repositories: their numbers, the bot's commit, form tokens and timings. */
    private static String plain(String text) {
        return text.replaceAll(
                        "(sample-|/reviews/|/runs/|/logs/run-|/repositories/|tests-|Run |\"(id|repository|seconds\\w*)\":)\\d+",
                        "$1N")
                .replaceAll(
                        "name=\"_csrf\" value=\"[^\"]*\"|\"queuedAt\":\"[^\"]*\"|(?m)^[0-9a-f]{40}(?=\\trefs/heads/offshoot)",
                        "")
                .replaceAll(
                        "took [\\w ]+|value=\"\\d+\"( aria-label=\"(Time|Compute)[^>]*></meter>) [\\w ]+|just now|\\d+ minutes? ago",
                        "");
    }
}
