package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.Screen;
import dev.offshoot.service.harness.ScriptedReports;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

/** The review in a real browser. With the other pages it is one class, so that one JVM starts one browser. */
class BrowserTest extends PageStories {

    @Test
    void byKeyboardACarelessRoundIsCaughtAndACarefulOneIsMerged(Screen screen) {
        Page page = openTheReview(screen).see("0 of 5 answered").page();
        assertThat(page.locator(".test:visible h2").allTextContents()).containsExactly("pricesAParcelOverseas");
        assertThat(page.locator(".current .edits").innerText()).contains(ScriptedReports.MARKUP);
        assertThat(page.locator(".current .javadoc").innerText())
                .contains("The price of sending a parcel.", ScriptedReports.MARKUP);
        assertThat(page.locator(".current .added .edited").allTextContents()).contains("OVERSEAS");
        assertThat(page.locator(".current .line:is(.taken, .goal)")
                        .evaluateAll("lines => lines.map(line => line.dataset.number).join()"))
                .isEqualTo("8,11,12,14,15,17");
        screen.inspect("review")
                .press("?")
                .see("Use single keys")
                .inspect("keys")
                .press("Escape");

        screen.press("j", "j", "k", "y", "Control+Enter").see("This still needs an answer.");
        screen.press("y", "y", "y", "y").see("5 of 5 answered").press("Enter").see("slipped through");
        page.locator(".slip summary").first().click();
        screen.see("With this input the method ends on line").inspect("second-round");
        // The question is then out of sight, so the first key only shows it.
        page.setViewportSize(1360, 500);
        page.evaluate("scrollTo(0, 0)");
        screen.press("y").see("0 of 3 answered");
        answerAll(screen)
                .press("Enter")
                .see("Ready to merge")
                .click("Merge pull request")
                .see("Merged into main");
        page.click("text=Who answered what");
        screen.see("Confirmed the decoy").inspect("merged");
        screen.click("Insights").inspect("insights");

        assertThat(page.locator(".charts h2").allTextContents())
                .contains("Goals covered 5", "Tests merged 5", "Decoys caught 1");
        assertThat(clone.fetch().testsAt("origin/main"))
                .contains("assertEquals(1400, ")
                .doesNotContain("Disabled");
    }

    @Test
    void oneOfSeveralChoicesIsPickedByTypingIt(Screen screen) {
        openTheReview(screen)
                .press("j")
                .answer((subject, shown) -> "ArithmeticException")
                .see("1 of 5 answered");

        assertThat(screen.page().locator("select").inputValue()).isEqualTo("ArithmeticException");
    }

    @Test
    void eachTypeHasItsInputAndADisputeEndsAsABug(Screen screen) throws IOException {
        service.tellEngine("report", ScriptedReports.ofSeveralTypes());
        Page page = openTheReview(screen).page();

        screen.press("n");
        assertThat(page.inputValue(":focus")).isEqualTo("\"<b>Heavy</b> parcel\"");
        screen.see("Saved").press("Enter").see("0 of 3 answered");
        page.locator(".field").first().focus();
        screen.press("y", "n", "n")
                .type("one")
                .see("Type a number with a point")
                .inspect("typo");
        screen.press("Control+a")
                .type("2.5")
                .press("Enter")
                .see("3 of 3 answered")
                .press("y")
                .press("Enter");
        screen.see("1.5 when it runs")
                .inspect("dispute")
                .press("b", "Enter")
                .see("Suspected bug, switched off")
                .see("Ready to merge");

        assertThat(clone.fetch().testsAt("origin/" + service.review(clone).botBranch()))
                .contains("Disabled(\"Suspected bug", "assertEquals(2.5, ", "assertTrue(label");
        assertThat(service.review(clone).description()).contains("1 test with a suspected bug");
    }

    @Test
    void answersOutlastAReloadAnOutageAndARestart(Screen screen) {
        Page page = openTheReview(screen)
                .press("n")
                .type("42")
                .press("Enter")
                .see("Saved")
                .page();
        page.reload();
        screen.see("1 of 5 answered");
        assertThat(page.locator(".current h2").textContent()).isEqualTo("pricesAParcelOf31Kilos");

        page.context().setOffline(true);
        screen.press("y").see("until the service answers");
        page.context().setOffline(false);
        screen.see("Saved");
        // All that a restart takes from a browser is its session. The stores' tests have the real one.
        page.context().clearCookies();
        screen.press("y")
                .see("Reload to log in again")
                .logIn(review(), service.password())
                .see("3 of 5 answered")
                .see("Saved");

        assertThat(service.reviewer().open(review()).page().select("[type=radio][checked]"))
                .hasSize(3);
        assertThat(page.locator(".correction").first().inputValue()).isEqualTo("42");
    }

    @Test
    void aTestIsDroppedWithItsReasonAndItsGoalsAreSilenced(Screen screen) throws IOException {
        service.tellEngine("report", ScriptedReports.lone("1400", "350"));
        openTheReview(screen)
                .press("s")
                .type("Going away, you know")
                .inspect("dropping")
                .press("Enter", "Enter");

        screen.see("Closed without merging")
                .click("Silenced goals")
                .see("Going away, you know")
                .inspect("silenced");
        screen.click("Offer tests again").see("When you drop a test in a review");
    }

    @Test
    void aPushAndAnotherReviewerInMidReviewLoseNoAnswer(Screen screen) throws IOException {
        openTheReview(screen)
                .answer(BrowserTest::careful)
                .answer(BrowserTest::careful)
                .see("Saved");
        clone.commitCode();
        push("main");
        screen.page().reload();
        screen.see("2 of 5 answered");

        service.reviewer("second").open(review()).reviewCarefully();
        screen.press("n")
                .type("77")
                .press("Enter")
                .see("the review has moved on")
                .page()
                .reload();
        screen.see("Ready to merge").page().click("text=Who answered what");

        assertThat(screen.page().locator(".record tr:has-text('Not submitted')").count())
                .isEqualTo(3);
    }

    @Test
    void withSingleKeysSwitchedOffTheMouseDoesIt(Screen screen) {
        Page page = openTheReview(screen).click("Keys").page();
        page.uncheck("text=Use single keys");
        screen.press("Escape", "y").see("0 of 5 answered");

        page.click(".steps a >> text=4");
        page.click(".current .pick.wrong");
        page.waitForSelector(".current .correction:focus");
        screen.type("9").click("Next").page().click(".current .pick.right");
        screen.see("2 of 5 answered").click("Close pull request").see("Closed without merging");
    }

    @Test
    void twoHundredValuesAreReviewedWithOneTestOnTheScreenAndOnlyNewAnswersSent(Screen screen) throws IOException {
        clone.configure("max-tests: 200\nmax-values: 200\nmax-lines: 2000");
        service.tellEngine("report", ScriptedReports.many(200));
        Reviewer earlier = service.pushAndOpen(clone).fill((subject, shown) -> subject.replaceAll("\\D", ""));
        earlier.page().select(".test").subList(180, 200).forEach(Element::remove);
        earlier.saveDraft();
        Page page = screen.logIn(review(), service.password())
                .see("180 of 200 answered")
                .page();
        List<String> saved = new ArrayList<>();
        page.onRequest(request -> saved.add(request.url().endsWith("/drafts") ? request.postData() : ""));
        assertThat(page.locator(".test:visible h2").allTextContents()).containsExactly("deliveryDaysFor181Kilos");

        IntStream.range(0, 20).forEach(left -> screen.answer((subject, shown) -> subject.replaceAll("\\D", "")));
        screen.see("200 of 200 answered").see("Saved").press("Enter").see("Ready to merge");

        assertThat(String.join("&", saved).split("-reason=", -1)).hasSizeBetween(20, 100);
    }

    private Screen openTheReview(Screen screen) {
        clone.push("main");
        return screen.logIn(review(), service.password());
    }

    private String review() {
        return "/reviews/" + service.review(clone).id();
    }

    private static Screen answerAll(Screen screen) {
        for (int left = screen.page().locator(".field").count(); left > 0; left--) {
            screen.answer(BrowserTest::careful);
        }
        return screen;
    }

    private static String careful(String subject, String shown) {
        return ScriptedReports.TRUTH.getOrDefault(subject, shown);
    }
}
