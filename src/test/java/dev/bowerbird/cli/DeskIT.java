package dev.bowerbird.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import dev.bowerbird.web.Chromium;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The owner's whole road on a phone, against the packaged program: from an empty folder to a video on YouTube. */
class DeskIT {
    private static final int RENDER_MILLIS = 600_000;

    @TempDir
    Path folder;

    private Chromium chromium;
    private Page page;

    @Test
    void fromTheFirstRunThroughATweakAndAnApprovalToPublished() throws IOException {
        try (Chromium browser = Chromium.launch();
                YouTubeStandIn youtube = YouTubeStandIn.start();
                PackagedProgram program = new PackagedProgram(folder)) {
            youtube.environment().forEach(program::with);
            chromium = browser;
            page = browser.phone(serve(program));

            setUp(youtube);
            openTheFirstVideo();
            String first = videoHash();
            tweak();
            String second = videoHash();
            assertThat(second).isNotEqualTo(first);
            assertThat(youtube.videos()).isEmpty();
            String title = page.locator("h1").textContent();
            String item = page.url();

            press("Approve");
            see("Nothing waits for you");
            page.navigate(item);
            page.locator("header .badge", new Page.LocatorOptions().setHasText("Published"))
                    .waitFor();
            see("Open on YouTube");

            assertThat(youtube.videos()).hasSize(1);
            HostedVideo video = youtube.videos().getFirst();
            assertThat(video.sha256).isEqualTo(second);
            assertThat(video.title()).contains(title);
            assertThat(video.privacy()).isEqualTo("unlisted");
            for (String section : List.of("/calendar", "/catalog")) {
                page.navigate(section);
                see(title);
                assertThat(page.locator("main")).containsText("Published");
            }
        }
    }

    private void setUp(YouTubeStandIn youtube) throws IOException {
        page.navigate("/");
        see("Welcome to your studio");
        page.locator("[name=niche]").fill("the natural world");
        page.locator("[name=pace]").fill("1 a day");
        page.getByLabel("Sky briefs").uncheck();
        press("Save and continue");
        press("Skip for now");
        publishUnlisted();
        press("Use three sample articles");
        follow("Go to Publishing");
        page.locator("#client")
                .setInputFiles(new FilePayload(
                        "client.json", "application/json", youtube.clientJson().getBytes(UTF_8)));
        press("Store the client");
        press("Connect YouTube");
        see("Night Sky");
        page.navigate("/welcome");
        press("Make videos");
    }

    /** An unlisted video goes out at once, where a public one would wait hours for its posting time. */
    private void publishUnlisted() throws IOException {
        YAMLMapper yaml = new YAMLMapper();
        File file = folder.resolve("studio/studio.yaml").toFile();
        JsonNode settings = yaml.readTree(file);
        settings.withObject("/channels/0/publishing").put("privacy", "unlisted");
        // Small videos are quickly made.
        settings.withObject("/channels/0/video").put("resolution", 180);
        yaml.writeValue(file, settings);
    }

    private void openTheFirstVideo() {
        see("Making videos");
        follow("Queue");
        awaitRender("One video waits for you");
        follow("Start watching");
        see("What the judges said");
    }

    private void tweak() {
        press("Tweak");
        press("Shorter");
        press("Tweak it");
        see("Being changed");
        awaitRender("Waiting for you");
        see("version 2");
    }

    /** Also shows that the browser can read the video, and seek in it. */
    private String videoHash() throws IOException {
        page.waitForCondition(() -> (Boolean) page.evaluate("() => document.querySelector('video').readyState > 0"));
        page.evaluate("() => { document.querySelector('video').currentTime = 5; }");
        page.waitForCondition(() -> (Boolean) page.evaluate(
                "() => { const v = document.querySelector('video'); return !v.seeking && v.currentTime >= 5; }"));
        byte[] bytes =
                page.request().get(page.locator("video").getAttribute("src")).body();
        return Hashes.of(Files.write(folder.resolve("watched.mp4"), bytes));
    }

    /** The page is never loaded again, so it must follow by itself. */
    private void awaitRender(String text) {
        page.locator("#live").getByText(text).first().waitFor(new Locator.WaitForOptions().setTimeout(RENDER_MILLIS));
    }

    private void see(String text) {
        page.locator("main").getByText(text).first().waitFor();
        chromium.assertSound(page);
    }

    private void press(String name) {
        use(AriaRole.BUTTON, name);
    }

    private void follow(String name) {
        use(AriaRole.LINK, name);
    }

    private void use(AriaRole role, String name) {
        page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
        chromium.assertSound(page);
    }

    private static String serve(PackagedProgram program) throws IOException {
        InetAddress loopback = InetAddress.ofLiteral("127.0.0.1");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, loopback)) {
            port = free.getLocalPort();
        }
        program.with("PORT", String.valueOf(port))
                .with("BOWERBIRD_SCHEDULE", "off")
                .start("serve");
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .untilAsserted(() -> new Socket(loopback, port).close());
        return "http://127.0.0.1:" + port;
    }
}
