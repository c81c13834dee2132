package dev.bowerbird.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import io.restassured.RestAssured;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The machine's own Chromium, driven by Playwright. Use it in a try-with-resources. */
public final class Chromium implements AutoCloseable {
    private static final String MISSING =
            "Chromium is missing. Install it (apt-get install chromium), or name its program in BOWERBIRD_CHROMIUM.";
    private static final List<String> USUAL_PLACES = List.of(
            "/usr/bin/chromium",
            "/usr/bin/google-chrome",
            "/usr/bin/chromium-browser",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
    private static final int PATIENCE_MILLIS = 60_000;

    /** Gives a sentence for each fault that would trouble a phone, a screen reader or a strict security policy. */
    private static final String FAULTS = """
            () => {
              const all = (selector) => [...document.querySelectorAll(selector)];
              const show = (element) => element.outerHTML.slice(0, 120);
              const named = (control) => control.getAttribute('aria-label') || control.getAttribute('aria-labelledby')
                  || [...(control.labels ?? [])].some((label) => label.textContent.trim())
                  || (control.matches('a, button, summary') && control.textContent.trim());
              const ids = all('[id]').map((element) => element.id);
              const page = document.documentElement;
              return [
                ...(page.scrollWidth > page.clientWidth ? [`${page.scrollWidth} px wide`] : []),
                ...(all('h1').length === 1 ? [] : ['not one h1']),
                ...all('a, button, summary, select, textarea, progress, video, dialog, input:not([type=hidden])')
                    .filter((control) => !named(control)).map((control) => `no name: ${show(control)}`),
                ...all('img:not([alt])').map((image) => `no alt: ${show(image)}`),
                ...all('[style], style, script:not([src])').map((element) => `inline: ${show(element)}`),
                ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `id used twice: ${id}`),
              ];
            }""";

    /** Starting it takes seconds, so the tests of one JVM share it. It ends with the JVM, when its input closes. */
    private static Browser browser;

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> scriptErrors = new CopyOnWriteArrayList<>();

    private Chromium() {}

    private static Browser start(Path program) {
        return Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of("--disable-background-networking", "--disable-component-update")));
    }

    /** Without a browser the test is skipped, and says why. In CI it fails instead. */
    public static Chromium launch() {
        Optional<Path> program = Stream.concat(
                        Stream.ofNullable(System.getenv("BOWERBIRD_CHROMIUM")), USUAL_PLACES.stream())
                .map(Path::of)
                .filter(Files::isExecutable)
                .findFirst();
        if (program.isEmpty()) {
            assertThat(System.getenv("CI")).withFailMessage(MISSING).isNull();
            System.err.println("Skipping a browser test. " + MISSING);
        }
        assumeTrue(program.isPresent(), MISSING);
        if (browser == null) {
            browser = start(program.orElseThrow());
        }
        return new Chromium();
    }

    /** A 360 px screen on which paths lead to the server of the running Quarkus test. */
    public Page phone() {
        return phone("http://localhost:" + RestAssured.port);
    }

    public Page phone(String server) {
        Page page = browser.newContext(new Browser.NewContextOptions()
                        .setBaseURL(server)
                        .setViewportSize(360, 740)
                        .setColorScheme(ColorScheme.LIGHT))
                .newPage();
        contexts.add(page.context());
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(scriptErrors::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                scriptErrors.add(message.text());
            }
        });
        return page;
    }

    /** The page fits its screen, its controls have names, nothing is inline, and no script has failed. */
    public void assertSound(Page page) {
        page.waitForLoadState();
        assertThat((List<?>) page.evaluate(FAULTS)).as(page.url()).isEmpty();
        assertThat(scriptErrors).as(page.url()).isEmpty();
    }

    @Override
    public void close() {
        contexts.forEach(BrowserContext::close);
    }
}
