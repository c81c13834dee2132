package dev.bowerbird.signals.research;

import static dev.bowerbird.signals.StandIn.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Credit;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.providers.web.Trust;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.StandIn;
import dev.bowerbird.signals.WikipediaStandIn;
import dev.bowerbird.signals.wikipedia.Wikimedia;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResearchTest {
    private static final String PROSE =
            "Sourdough rises because wild yeast turns sugar into gas. Bacteria in the starter "
                    + "make the acid that gives the loaf its taste. A baker feeds the starter with flour and water every day, "
                    + "and a well-kept one lives for many years.";

    @TempDir
    Path folder;

    private final StandIn server = new StandIn();
    private final WikipediaStandIn wikipedia = new WikipediaStandIn(server);
    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void fillWikipedia() {
        environment.put("BOWERBIRD_WIKIPEDIA_URL", server.at("/").toString());
        wikipedia.article("Cat", "The cat is a small animal that people keep at home. Cats purr when they are calm.");
        wikipedia.article("Banana", "A banana is a long fruit. Its farming needs a warm climate.\nShips carry it far.");
        wikipedia.article("Sky blue", "Sky blue is a colour that looks like a clear sky.");
        wikipedia.article(
                "Diffuse sky radiation", "Why is the sky blue?", "Air scatters short waves of light the most.");
        wikipedia.disambiguation("Mercury");
        wikipedia.article("Mercury (planet)", "Mercury is the first planet from the Sun, and is small in astronomy.");
        wikipedia.article("Mercury (element)", "Mercury is a metal that is liquid in a warm room.");
        wikipedia.article("Albert Einstein", "Einstein", "Albert Einstein was a physicist who was born in Ulm.");
        wikipedia.article("Tide", """
                Tides (; also called flows) are the rise and fall of the sea.

                == Forces ==
                The pull of the Moon is\s
                 \s
                    F
                    {\\displaystyle F}
                 \s
                 and it stretches the oceans.

                === Spring tides ===
                Spring tides come when the Sun and the Moon pull in line.

                == Notes ==
                === Old notes ===
                This remark is not part of the article's own prose.
                """);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Settings settings() {
        return new Settings(new StudioFolder(folder), environment);
    }

    private Research research() {
        Fetcher fetcher = new Fetcher(StandIn.VERTX);
        Clock clock = Clock.systemUTC();
        return new Research(new StudioFolder(folder), settings(), fetcher, new Wikimedia(fetcher, clock), clock);
    }

    private Finding topic(String topic) {
        return await(research().ofTopic(settings().channel(null), topic));
    }

    private Finding page(URI address, Trust trust) {
        return await(research().ofPage(settings().channel(null), address, trust));
    }

    private static Source found(Finding finding) {
        assertThat(finding).isInstanceOf(Finding.Found.class);
        return ((Finding.Found) finding).source();
    }

    private static String reason(Finding finding) {
        assertThat(finding).isInstanceOf(Finding.NotFound.class);
        return ((Finding.NotFound) finding).reason();
    }

    @Test
    void anArticleKeepsItsHeadingsAndItsCreditAndSurvivesARestart() {
        Source source = found(topic("How do tides work?"));

        String name = server.at("/wiki/Tide").toString();
        assertThat(source.article().passages())
                .extracting(Passage::heading, Passage::text)
                .containsExactly(
                        tuple("", "Tides (also called flows) are the rise and fall of the sea."),
                        tuple("Forces", "The pull of the Moon is [formula] and it stretches the oceans."),
                        tuple("Spring tides", "Spring tides come when the Sun and the Moon pull in line."));
        assertThat(source.credit())
                .isEqualTo(new Credit(
                        name, "Tide", "Wikipedia contributors", "CC BY-SA 4.0", name, Credit.Rights.CLEARED));
        assertThat(research().stored(name)).contains(source);
        assertThat(research().stored("../../studio.yaml")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Why do cats purr?    | Cat
            Why is the sky blue? | Diffuse sky radiation
            einstein             | Albert Einstein
            the planet Mercury   | Mercury (planet)
            liquid mercury       | Mercury (element)
            """)
    void findsTheArticleThatIsAboutTheTopic(String topic, String title) {
        assertThat(found(topic(topic)).article().title()).isEqualTo(title);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "quantum banana farming",
                "warm climate",
                "long banana ships",
                "long warm fruit climate needs banana",
                "zxqv"
            })
    void aHitThatOnlyMentionsTheTopicIsNoSource(String topic) {
        assertThat(reason(topic(topic))).contains("no article about \"" + topic, "--source");
    }

    @Test
    void aWordOfSeveralMeaningsIsSettledByTheNicheOrHandedBack() throws IOException {
        assertThat(reason(topic("Mercury"))).contains("several meanings", "Mercury (planet)", "Mercury (element)");

        Files.writeString(folder.resolve("studio.yaml"), "channels: [{niche: astronomy}]");
        assertThat(found(topic("Mercury")).article().title()).isEqualTo("Mercury (planet)");
    }

    @Test
    void aTopicStaysWordsInTheQueryAndTheOwnerIsNamed() {
        environment.put("BOWERBIRD_CONTACT", "owner@example.org\r\nX-Evil: 1");
        topic("insource:/tide/ -\"sea\"&action=edit");

        StandIn.Received search = server.received().getFirst();
        assertThat(search.address().getQuery()).endsWith("srsearch=insource tide sea action edit");
        assertThat(search.header("User-Agent")).startsWith("Bowerbird/0.1 (owner@example.org");
        assertThat(search.header("X-Evil")).isEmpty();
    }

    @Test
    void offlineOnlyWhatTheOwnerConfiguredIsCalled() {
        environment.put("BOWERBIRD_OFFLINE", "true");
        URI page = server.page("/bread", "text/plain", PROSE);
        found(topic("tides"));
        found(page(page, Trust.OWNER));
        assertThat(reason(page(page, Trust.UNTRUSTED))).contains("BOWERBIRD_OFFLINE");

        environment.remove("BOWERBIRD_WIKIPEDIA_URL");
        assertThat(reason(topic("tides"))).contains("BOWERBIRD_OFFLINE");
    }

    @Test
    void researchCanBeTurnedOff() throws IOException {
        Files.writeString(folder.resolve("studio.yaml"), "channels: [{signals: {research: false}}]");

        assertThat(reason(topic("tides"))).contains("research is set to false");
        assertThat(server.received()).isEmpty();
    }

    @Test
    void anOutageOrAPortalIsAPlainReason() {
        server.page("/w/api.php", "text/html", "<h1>Log in to the hotel's network</h1>");
        assertThat(reason(topic("tides"))).contains("not what Wikipedia sends");

        server.on("/w/api.php", exchange -> exchange.close());
        assertThat(reason(topic("tides"))).contains("broke off");
    }

    @Test
    void aPageIsCitedUnderItsAddressWithoutSecrets() {
        String html = "<title>Crème de levain | Bakery</title><meta property=og:site_name content=Bakery><p>" + PROSE;
        server.on(
                "/bread",
                exchange -> StandIn.send(
                        exchange, 200, "text/html; charset=ISO-8859-1", html.getBytes(StandardCharsets.ISO_8859_1)));

        Source source = found(page(
                URI.create("http://me:hunter2@127.0.0.1:%d/bread?id=7&k=hunter2#top".formatted(server.port())),
                Trust.OWNER));

        String name = server.at("/bread?id=7").toString();
        assertThat(source.credit())
                .isEqualTo(new Credit(name, "Crème de levain", "Bakery", "", name, Credit.Rights.CITED));
        assertThat(source.article().file()).isEqualTo(name);
        assertThat(source.article().passages()).extracting(Passage::text).containsExactly(PROSE);
    }

    @Test
    void readsMarkdownAndPdf() throws IOException {
        URI markdown =
                server.page("/bread.md", "text/plain", "# Wild bread\n\n" + PROSE.replace("yeast", "[yeast](y)"));
        byte[] bytes = pdfOfProse();
        URI pdf = server.on(
                "/wild-bread.pdf", exchange -> StandIn.send(exchange, 200, "application/octet-stream", bytes));

        for (URI address : List.of(markdown, pdf)) {
            Article article = found(page(address, Trust.OWNER)).article();
            assertThat(article.title()).isEqualToIgnoringCase("Wild bread");
            assertThat(article.passages().stream().map(Passage::text).collect(Collectors.joining(" ")))
                    .isEqualTo(PROSE);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            image/png       | x                                             | not HTML, PDF, text or Markdown
            application/pdf | x                                             | damaged or is not a PDF
            text/html       | <div id=app></div>                            | no paragraphs of prose
            text/html       | <p>Please turn on JavaScript to see this.</p> | too little prose
            """)
    void anUnfitPageIsExplained(String type, String body, String reason) {
        assertThat(reason(page(server.page("/unfit", type, body), Trust.OWNER))).contains("/unfit", reason);
    }

    @Test
    void aLinkToWikipediaIsReadUnderItsLicence() {
        assertThat(found(page(server.at("/wiki/Einstein"), Trust.UNTRUSTED)).credit())
                .extracting(Credit::title, Credit::rights)
                .containsExactly("Albert Einstein", Credit.Rights.CLEARED);
        assertThat(reason(page(server.at("/wiki/Mercury"), Trust.OWNER))).contains("lists the meanings");
    }

    @Test
    void aLeadWhoseLinkIsPrivateIsLookedUpInstead() {
        URI link = server.page("/admin", "text/plain", PROSE);
        var lead = new Signal.Lead(Signal.Lead.Kind.FEED, "news", "key", "Tides", "Tides", "", 0.5, link, null);

        Finding finding = await(research().ofLead(settings().channel(null), lead));

        assertThat(found(finding).article().title()).isEqualTo("Tide");
        assertThat(server.received())
                .noneMatch(request -> request.address().getPath().equals("/admin"));
    }

    private static byte[] pdfOfProse() throws IOException {
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage();
            document.addPage(page);
            try (PDPageContentStream text = new PDPageContentStream(document, page)) {
                text.beginText();
                text.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 9);
                text.newLineAtOffset(50, 700);
                for (String line : PROSE.split("(?<=starter) ", -1)) {
                    text.showText(line);
                    text.newLineAtOffset(0, -11);
                }
                text.endText();
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }
}
