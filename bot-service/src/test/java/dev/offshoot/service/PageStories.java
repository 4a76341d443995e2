package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.offshoot.model.Report;
import dev.offshoot.service.harness.ApiClient;
import dev.offshoot.service.harness.Screen;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.ui.Pages;
import dev.offshoot.ui.RunFacts;
import dev.offshoot.ui.RunFilePage;
import dev.offshoot.ui.RunView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs, budgets and the other pages in a real browser. */
@ExtendWith(Screen.Resolver.class)
abstract class PageStories extends Story {
    @Test
    void aRunIsFollowedLiveCancelledAndRunAgain(Screen screen) throws IOException {
        screen.open("/").inspect("login").logIn("/", service.password());
        service.tellEngine("hold", "");
        clone.push("main");
        screen.click(clone.name()).see("Running").page().locator(".row .title").click();
        screen.see("6 of 9 changed branches and lines are not covered").inspect("running");

        screen.click("Cancel run").see("Cancelled by admin.").click("Run again").see("Building the project");
        service.withdraw("hold");
        Page page = screen.see("Proposed 5 new tests.")
                .see("The search reached 5 of 6 goals in 21 s")
                .inspect("run")
                .page();

        assertThat(Stream.of("before", "now", "left")
                        .map(kind -> page.locator(".file .line." + kind).count()))
                .containsExactly(3, 5, 1);
        assertThat(page.locator(".line.left + .note").innerText()).isEqualTo("No input met its condition.");
        screen.click("Activity")
                .see("Cancelled")
                .inspect("repository")
                .click("Offshoot")
                .inspect("home");
        assertThat(page.locator("section:has(h2:has-text('Waiting for you'))").innerText())
                .contains(clone.name() + " #1");
        screen.open("/reviews/" + service.review(clone).id() + "/source?path=" + ScriptedReports.RATES)
                .inspect("source");
    }

    @Test
    void aFailedBuildShowsItsOutputAndASuspectedBugItsReproducer(Screen screen) throws IOException {
        service.tellEngine("fail", "3");
        screen.logIn("/runs/" + push("main").id(), service.password())
                .see("';' expected")
                .inspect("failed");

        service.withdraw("fail");
        service.tellEngine("behaviour", "");
        screen.click("Run again")
                .see("rates.afterVoucher(800, null);")
                .see(ScriptedReports.MARKUP)
                .inspect("bug");
        screen.open("/runs/999999").see("There is nothing at this address").inspect("missing");
    }

    @Test
    void aHeldRunStartsWhenItsBudgetIsRaised(Screen screen) throws IOException {
        clone.configure("minutes-per-day: 1\npaths-ignore: [generated, legacy/**]");
        push("main");
        clone.commitCode();
        String run = "/runs/" + push("main").id();
        Page page = screen.logIn(run, service.password())
                .see("or until that budget is raised")
                .inspect("held")
                .click("See the settings")
                .page();

        page.fill("#minutes-per-day", "1h30");
        screen.click("Save").see("such as 2h or 1h30m").inspect("settings");
        page.fill("#minutes-per-day", "1h30m");
        screen.click("Save").see("Saved.").see("The file says 1 min.").open(run).see("Go to the pull request");
    }

    @Test
    void theOperatorsPagesAndATokenWork(Screen screen) {
        Page page = screen.logIn("/", service.password())
                .click("Ceilings")
                .inspect("ceilings")
                .click("API tokens")
                .page();
        page.fill("[name=name]", ScriptedReports.MARKUP);
        screen.click("Make a token").see(ScriptedReports.MARKUP).inspect("tokens");
        var api = new ApiClient(service.address(), page.innerText("[data-secret]"));

        assertThat(api.get("/ceilings").status()).isEqualTo(200);
        screen.click("Revoke").open("/setup/github").inspect("github");
        assertThat(api.get("/ceilings").status()).isEqualTo(401);
    }

    @Test
    void theCommandsFileStandsAlone(Screen screen, @TempDir Path folder) throws IOException {
        Report report = ScriptedReports.sample("head", 5);
        RunView view = RunView.of(RunFacts.of(
                report,
                Map.of(ScriptedReports.RATES, Files.readString(clone.folder().resolve(ScriptedReports.RATES)))));
        Path file = Files.writeString(
                folder.resolve("run.html"),
                new Pages().renderAlone(RunFilePage.of(report, view, List.of("0:00 Building"))));

        screen.page().navigate(file.toUri().toString());

        screen.see("Coverage over time").see(ScriptedReports.MARKUP).inspect("file");
        assertThat(screen.page().evaluate("getComputedStyle(document.querySelector('.line')).display"))
                .isEqualTo("flex");
    }
}
