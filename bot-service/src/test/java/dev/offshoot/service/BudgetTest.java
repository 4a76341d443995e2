package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.config.Config;
import dev.offshoot.model.config.ConfigYaml;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.run.Run;
import dev.offshoot.ui.Words;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

class BudgetTest extends Story {
    @AfterEach
    void liftTheCeilings() {
        service.component(Budgets.class).changeCeilings(old -> Config.EMPTY);
    }

    @Test
    void thePageWinsOverTheFileAndTheCeilingOverBothAndAllReachTheEngine() throws IOException {
        clone.configure(
                "time-per-run: 2 min\nmax-tests: 4\nmax-lines: 900\nworker-memory: 2 GB\npaths-ignore: [--apply, gen]");
        Reviewer admin = service.pushAndOpen(clone)
                .open("/ceilings")
                .type("max-lines", "200")
                .press("Save");
        admin.open(clone.page() + "/settings");

        assertThat(admin.type("time-per-run", "3")
                        .type("max-lines", "300")
                        .type("max-tests", "2")
                        .press("Save")
                        .page()
                        .select(".problem")
                        .eachText())
                .containsExactly(
                        "time-per-run cannot be \"3\": give from 10 s to 1 h.",
                        "max-lines cannot be over the operator's ceiling: give at most 200.");
        admin.type("time-per-run", "1m30s").type("max-lines", "").press("Save");

        assertThat(Stream.of("time-per-run", "max-lines", "worker-memory", "max-values", "minutes-per-day")
                        .map(key -> admin.page()
                                .expectFirst("[data-setting=" + key + "] .standing")
                                .text()))
                .satisfiesExactly(
                        time -> assertThat(time).startsWith("1 min 30 s This page The file says 2 min."),
                        lines -> assertThat(lines).startsWith("200 Operator's ceiling The file says 900."),
                        memory -> assertThat(memory).isEqualTo("2 GB .offshoot.yml"),
                        values -> assertThat(values).isEqualTo("8 Default 4 in the last one"),
                        minutes -> assertThat(minutes).matches("240 min Default [1-9] min used today"));
        clone.commitCode();
        push("main");
        assertThat(service.engineCalls())
                .last()
                .asString()
                .contains(
                        "--budget 90s --max-tests 2 --max-lines 200 --max-values 8 --exclude=--apply --exclude=gen",
                        "--worker-memory 2048m");
    }

    @Test
    void onlyTheDefaultBranchsFileCountsAndItCanLeaveABranchOut() throws IOException {
        clone.configure("branches-ignore: wip**\nmax-tests: 1");
        push("main");
        clone.pushFeature("wip/a/b");
        assertThat(lastRun().message()).contains("by the setting branches-ignore");

        clone.git("checkout", "-b", "greedy");
        clone.commitCode();
        clone.configure("max-tests: 5");
        push("greedy");

        assertThat(service.engineCalls()).hasSize(2).allMatch(call -> call.contains("--max-tests 1 "));
    }

    @Test
    void aMistakeInTheFileHoldsEveryRunUntilItIsMended() throws IOException {
        clone.configure("max-tests: 2\nmax-valeus: 3");
        push("main");
        clone.pushFeature("feature");

        assertThat(lastRun().hold().orElseThrow().reason())
                .contains(".offshoot.yml, line 2", "Did you mean max-values?");
        assertThat(service.reviewer().open(clone.page()).text()).contains("Runs wait until", "Held back");
        assertThat(service.engineCalls()).isEmpty();

        clone.commit(ConfigYaml.FILE, text -> text.replace("valeus", "values"));
        push("main");
        assertThat(service.runs(clone))
                .extracting(Run::status)
                .containsExactly(Run.Status.PROPOSED, Run.Status.PROPOSED);
        assertThat(service.runs(clone).get(1).base())
                .as("the code of the push that was held")
                .contains(clone.id("main~2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"day", "month"})
    void aRunWithNoMinutesLeftWaitsForTheNextPeriod(String period) throws IOException {
        clone.configure("minutes-per-" + period + ": 1");
        push("main");
        clone.commitCode();
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        Instant next = (period.equals("day")
                        ? today.plusDays(1)
                        : today.withDayOfMonth(1).plusMonths(1))
                .atStartOfDay(ZoneOffset.UTC)
                .toInstant();

        Run held = push("main");

        assertThat(held.hold().orElseThrow().until()).isEqualTo(next);
        assertThat(service.reviewer().open("/runs/" + held.id()).text())
                .contains("of the " + period + "'s 1 compute minute are used", "waits until " + Words.moment(next));
        assertThat(service.engineCalls()).hasSize(1);

        service.component(JdbcTemplate.class)
                .update(
                        "update spending set started_at = timestamp '2001-01-01 00:00:00' where repo_id = ?",
                        service.repo(clone).id());
        // Saves the wait for the next sweep.
        liftTheCeilings();
        service.settle();
        assertThat(service.engineCalls()).hasSize(2);
    }

    @Test
    void aRunThatWouldOpenOnePullRequestTooManyWaitsUntilOneIsClosed() throws IOException {
        clone.configure("max-open-pull-requests: 1");
        Reviewer reviewer = service.pushAndOpen(clone);
        clone.pushFeature("feature");
        Run held = lastRun();
        assertThat(held.hold().orElseThrow().reason()).contains("1 open pull request", "until one is merged or closed");
        clone.commitCode();
        assertThat(push("main").hold()).as("a push to the one that is open").isEmpty();

        reviewer.reload().press("Close pull request");
        service.settle();

        assertThat(service.runs(clone).get(1).status()).isEqualTo(Run.Status.PROPOSED);
    }

    @Test
    void aReviewDoesNotPassWhileTheRunOfANewerPushIsHeldBack() throws IOException {
        clone.configure("minutes-per-day: 1");
        Reviewer reviewer = service.pushAndOpen(clone);
        clone.commitCode();
        push("main");

        assertThat(pass(reviewer).text())
                .contains("has changed since", "newer commits on main")
                .doesNotContain("Merge pull request");

        reviewer.open(clone.page() + "/settings").type("minutes-per-day", "2h").press("Save");
        assertThat(service.review(clone).state()).isEqualTo(Review.State.READY);
    }

    @Test
    void aReportOverACapIsRefused() throws IOException {
        clone.configure("max-values: 4");

        assertThat(push("main").message()).contains("over the cap of 4 values");
    }

    @Test
    void aBusyRepositoryDoesNotStarveAQuietOne() throws IOException {
        clone.configure("max-concurrent-runs: 50\nmax-open-pull-requests: 50");
        service.tellEngine("nothing", "");
        service.tellEngine("hold", "");
        clone.push("main");
        for (int branch = 0; branch < 10; branch++) {
            clone.pushFeature("busy-" + branch);
        }
        Clone quiet = service.sample().configure("max-tests: 3");
        quiet.push("main");
        awaitEngineCall(2);

        service.withdraw("hold");
        service.settle();

        assertThat(service.engineCalls()).hasSize(12);
        assertThat(service.engineCalls().subList(0, 7)).anyMatch(call -> call.contains("--max-tests 3"));
    }
}
