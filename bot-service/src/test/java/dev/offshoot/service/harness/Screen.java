package dev.offshoot.service.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ScreenshotCaret;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Someone at a real browser. When it closes, it checks that no page had an error or asked another host. */
public final class Screen implements AutoCloseable {
    private static final int DESK = 1360;
    private static final int PHONE = 375;

    /** The markup is the same at every width, so the second look is only for the rules that colours and layout bear on. */
    private static final String VIOLATIONS = """
            async ofTheLook => {
              const only = ofTheLook && {runOnly: ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable']};
              const results = await axe.run({resultTypes: ['violations'], preload: false, ...only});
              return results.passes.length === 0
                ? ['No rule ran']
                : results.violations.flatMap(rule => rule.nodes.map(node => `${rule.id} ${node.html} ${node.failureSummary}`));
            }""";

    private final Page page;
    private final String address;
    private final List<String> complaints = new ArrayList<>();

    /** One Chromium for all the tests of a JVM. */
    private record Chromium(Playwright playwright, Browser browser) implements AutoCloseable {
        static Chromium launch() {
            Path program = Optional.ofNullable(System.getenv("OFFSHOOT_TEST_BROWSER"))
                    .map(Path::of)
                    .or(() -> Programs.find("chromium", "chromium-browser", "google-chrome"))
                    .orElseGet(() -> Programs.missing("No Chromium is on the PATH or named by OFFSHOOT_TEST_BROWSER"));
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            List<String> quiet = List.of(
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync");
            return new Chromium(
                    playwright,
                    playwright
                            .chromium()
                            .launch(new BrowserType.LaunchOptions()
                                    .setExecutablePath(program)
                                    .setArgs(quiet)));
        }

        @Override
        public void close() {
            browser.close();
            playwright.close();
        }
    }

    /** Gives a test a screen with no cookies, on the shared service. */
    public static final class Resolver implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType().equals(Screen.class);
        }

        @Override
        public Screen resolveParameter(ParameterContext parameter, ExtensionContext context) {
            ExtensionContext.Store shared = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
            if (shared.get(Chromium.class) == null) {
                shared.put(Chromium.class, Chromium.launch());
            }
            var screen = new Screen(
                    shared.get(Chromium.class, Chromium.class).browser(),
                    shared.get(TestService.class, TestService.class).address());
            context.getStore(ExtensionContext.Namespace.GLOBAL).put(screen, screen);
            return screen;
        }
    }

    private Screen(Browser browser, URI service) {
        address = service.toString();
        page = browser.newPage(
                new Browser.NewPageOptions().setViewportSize(DESK, 860).setReducedMotion(ReducedMotion.REDUCE));
        page.setDefaultTimeout((double) TestService.PATIENCE.toMillis());
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> complaints.add(message.text()));
        page.onRequest(request -> complaints.add(
                request.url().startsWith(address) || request.url().startsWith("file:") ? "" : request.url()));
        page.onDialog(dialog -> {
            complaints.add(dialog.type().equals("confirm") ? "" : "A script from the source ran");
            dialog.accept();
        });
    }

    public Page page() {
        return page;
    }

    public Screen logIn(String path, String password) {
        open(path).page.fill("[name=password]", password);
        return click("Log in");
    }

    public Screen open(String path) {
        page.navigate(address + path);
        return this;
    }

    /** Follows a link, or presses a button, and waits for the page that comes of it. */
    public Screen click(String text) {
        page.locator(":is(a, button):visible")
                .filter(new Locator.FilterOptions().setHasText(text))
                .first()
                .click();
        page.waitForLoadState();
        return this;
    }

    public Screen press(String... keys) {
        Stream.of(keys).forEach(page.keyboard()::press);
        return this;
    }

    public Screen type(String text) {
        page.keyboard().type(text);
        return this;
    }

    public Screen see(String text) {
        page.getByText(text)
                .filter(new Locator.FilterOptions().setVisible(true))
                .first()
                .waitFor();
        page.waitForLoadState();
        return this;
    }

    /** Answers the value that has the focus by keyboard alone, given its expression and the value shown. */
    public Screen answer(BiFunction<String, String, String> belief) {
        List<?> field = (List<?>) page.evaluate("""
                () => {
                  const field = document.activeElement.closest('.field');
                  return [...[...field.querySelectorAll('legend code')].map(code => code.textContent), field.querySelector('select')?.length ?? 0];
                }""");
        String believed = belief.apply((String) field.get(0), (String) field.get(1));
        if (believed.equals(field.get(1))) {
            return press("y");
        }
        return field.get(2).equals(1) ? press("n") : press("n").type(believed).press("Enter");
    }

    /**
     * Has axe look at the page, dark on a phone, where it must not scroll sideways, and light on a desk. With
     * {@code -Dscreenshots} it leaves a picture of each in target/screenshots.
     */
    public Screen inspect(String name) {
        if (!(Boolean) page.evaluate("'axe' in window")) {
            page.evaluate(AxeBuilder.getAxeScript());
        }
        for (int width : List.of(PHONE, DESK)) {
            page.setViewportSize(width, 860);
            page.emulateMedia(new Page.EmulateMediaOptions()
                    .setColorScheme(width == DESK ? ColorScheme.LIGHT : ColorScheme.DARK));
            if (System.getProperty("screenshots") != null) {
                page.screenshot(new Page.ScreenshotOptions()
                        .setFullPage(true)
                        .setCaret(ScreenshotCaret.INITIAL)
                        .setPath(Path.of("target", "screenshots", name + "-" + width + ".png")));
            }
            assertThat((List<?>) page.evaluate(VIOLATIONS, width == PHONE))
                    .as("%s at %d", name, width)
                    .isEmpty();
            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as(name)
                    .isEqualTo(width);
        }
        return this;
    }

    @Override
    public void close() {
        page.context().close();
        // Chromium also logs each reply with an error status, and some tests ask for one.
        assertThat(complaints)
                .allMatch(
                        complaint -> complaint.isEmpty()
                                || complaint.matches(
                                        "Failed to load resource: (.* status of 4(03|04|22).*|net::ERR_(INTERNET_DISCONNECTED|CONNECTION_REFUSED))"));
    }
}
