package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotCaret;
import dev.offshoot.service.harness.Programs;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.harness.TestService;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The review in a real browser. It leaves screenshots in target/screenshots. */
class BrowserTest extends Story {

    private static final List<String> QUIET = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync");

    @Test
    void aCarelessReviewIsCaughtAndACarefulOneIsMerged() {
        Path chromium = Optional.ofNullable(System.getenv("OFFSHOOT_TEST_BROWSER"))
                .map(Path::of)
                .or(() -> Programs.find("chromium", "chromium-browser", "google-chrome"))
                .orElseGet(() -> Programs.missing("No Chromium is on the PATH or named by OFFSHOOT_TEST_BROWSER"));
        clone.push("main");
        try (Playwright playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
                Browser browser = playwright
                        .chromium()
                        .launch(new BrowserType.LaunchOptions()
                                .setExecutablePath(chromium)
                                .setArgs(QUIET))) {
            Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1360, 900));
            page.setDefaultTimeout((double) TestService.PATIENCE.toMillis());
            List<String> complaints = new ArrayList<>();
            page.onPageError(complaints::add);
            page.onConsoleMessage(message -> complaints.add(message.text()));

            page.navigate(service.address() + "/repos/builtin/" + clone.name());
            page.fill("[name=password]", service.password());
            page.click("button:text('Log in')");
            page.waitForSelector(".badge:text('Draft')");
            photograph(page, "repository");
            page.click("a:text('Add 5 tests')");
            page.waitForSelector("text=0 of 5 answered");
            page.locator("[value=right]").all().forEach(Locator::check);
            assertThat(page.textContent("[data-progress]")).isEqualTo("5 of 5 answered");
            photograph(page, "review");
            page.click("text=Submit review");

            page.waitForSelector("text=slipped through");
            page.waitForLoadState();
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            page.locator(".field").all().forEach(BrowserTest::answerCarefully);
            photograph(page, "second-round-dark");
            page.setViewportSize(390, 800);
            assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
            page.setViewportSize(1360, 900);
            page.click("text=Submit review");

            page.click("text=Merge pull request");
            page.waitForSelector("text=Merged into main");
            photograph(page, "merged-dark");
            page.click("text=See the run");
            page.waitForSelector("text=Goals left");
            photograph(page, "run-dark");
            assertThat(complaints).isEmpty();
        }
        assertThat(clone.fetch().testsAt("origin/main"))
                .contains("assertEquals(1400, ")
                .doesNotContain("Disabled");
    }

    private static void answerCarefully(Locator field) {
        String truth = ScriptedReports.TRUTH.get(field.locator("code").first().textContent());
        if (truth.equals(field.locator(".value").textContent())) {
            field.getByText("Right").click();
        } else if (field.locator("select").count() > 0) {
            field.locator("select").selectOption(truth);
        } else {
            field.locator(".correction").fill(truth);
        }
    }

    private static void photograph(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setFullPage(true)
                .setCaret(ScreenshotCaret.INITIAL)
                .setPath(Path.of("target", "screenshots", name + ".png")));
    }
}
