package dev.bowerbird.signals;

import static dev.bowerbird.signals.StandIn.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.signals.wikipedia.Wikimedia;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeadsTest {
    private static final Instant NOW = Instant.parse("2027-03-20T12:00:00Z");
    private static final String ON_THIS_DAY = "/api/rest_v1/feed/onthisday/events/03/20";
    private static final String TOP = "/metrics/pageviews/top/de.wikipedia/all-access/2027/03/";
    private static final String FEED = """
            <rss><channel>
            <item><title>Fresh news</title><pubDate>20 Mar 2027</pubDate></item>
            <item><title>Old news</title><pubDate>20 Mar 2020</pubDate></item>
            </channel></rss>""";

    @TempDir
    Path folder;

    private final StandIn server = new StandIn();

    @AfterEach
    void stop() {
        server.close();
    }

    private Sensed sense(String signals, Set<String> covered) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(
                studio.settings(),
                "channels: [{zone: UTC, language: de, signals: {%s}}]"
                        .formatted(signals.replace("SERVER", server.at("").toString())));
        Settings settings = new Settings(studio, Map.of("BOWERBIRD_OFFLINE", "true"));
        Fetcher fetcher = new Fetcher(StandIn.VERTX);
        Leads leads = new Leads(studio, settings, fetcher, new Wikimedia(fetcher, Clock.fixed(NOW, ZoneOffset.UTC)));
        return await(leads.sense(settings.channel(null), NOW, List.of("Die Gezeiten"), covered));
    }

    private Sensed sense(String signals) throws IOException {
        return sense(signals, Set.of());
    }

    @Test
    void eachLeadCarriesItsSourceAndAFailureStopsNothing() throws IOException {
        server.page("/key123/news.rss", "application/rss+xml", FEED);
        Files.writeString(folder.resolve("club.ics"), "BEGIN:VEVENT\nSUMMARY:Club\nDTSTART:20270101\nRRULE:FREQ=DAILY");
        Files.writeString(folder.resolve("log.txt"), "gezeiten\nvulkane\nVulkan\n");
        Files.writeString(
                folder.resolve("views.csv"), "date,title,views\n2027-03-01,Kometen,900\n2027-03-19,Kometen,9");

        Sensed sensed = sense("""
                feeds: ['SERVER/key123/gone.rss?key123', 'SERVER/key123/news.rss', missing.rss, 'ftp://me:key123@host/'],
                calendars: club.ics, search_log: log.txt, daily_views: views.csv, on_this_day: true""");

        String host = "127.0.0.1:" + server.port();
        assertThat(sensed.leads())
                .extracting(Signal.Lead::source, Signal.Lead::origin, Signal.Lead::topic)
                .containsExactly(
                        tuple("calendar", "club.ics", "Club (23. März 2027)"),
                        tuple("feed", host + " (news.rss)", "Fresh news"),
                        tuple("engagement-decay", "views.csv", "Kometen"),
                        tuple("catalog-gap", "log.txt", "vulkane"));
        assertThat(sensed.failures())
                .satisfiesExactly(
                        failure ->
                                assertThat(failure).startsWith("Feed " + host + " (gone.rss): the server answered 404"),
                        failure -> assertThat(failure).startsWith("Feed missing.rss: there is no such file"),
                        failure -> assertThat(failure).contains("not a web address"),
                        failure -> assertThat(failure).contains("on-this-day", "BOWERBIRD_OFFLINE"));
        assertThat(sensed.toString()).doesNotContain("key123");
    }

    @Test
    void aCoveredLeadDoesNotComeBack() throws IOException {
        Files.writeString(folder.resolve("news.rss"), FEED);
        String key = sense("feeds: news.rss").leads().getFirst().key();

        assertThat(sense("feeds: news.rss", Set.of(key)).leads()).isEmpty();
    }

    @Test
    void nothingIsAskedUntilItIsTurnedOnAndAMistakeIsNamed() throws IOException {
        assertThat(sense("wikipedia_url: 'SERVER', page_views_url: 'SERVER'")).isEqualTo(Sensed.of(List.of()));
        assertThat(server.received()).isEmpty();
        assertThat(sense("feed: news.rss").failures())
                .singleElement()
                .asString()
                .contains("unknown setting \"feed\"");
    }

    @Test
    void sourcesAreFetchedTogether() throws IOException {
        Phaser bothHaveAsked = new Phaser(2);
        server.on("/news", exchange -> {
            bothHaveAsked.arriveAndAwaitAdvance();
            StandIn.send(exchange, 200, "text/xml", FEED);
        });

        Sensed sensed = sense("feeds: ['SERVER/news?1', 'SERVER/news?2']");

        assertThat(sensed.failures()).isEmpty();
        assertThat(sensed.leads()).hasSize(1);
    }

    @Test
    void anniversariesLeaveOutTragediesAndFavourRoundYears() throws IOException {
        server.page(ON_THIS_DAY, "application/json", """
                {"events": [
                  {"year": 1916, "text": "Einstein publishes general relativity (equation pictured).",
                   "pages": [{"title": "Germany"}, {"title": "General_relativity"}]},
                  {"year": 1927, "text": "A bridge opens.", "pages": [{"title": "1927"}, {"title": "Peace_Bridge"}]},
                  {"year": 1995, "text": "Bei einem Giftgasanschlag sterben 13 Menschen.", "pages": [{"title": "Tokio"}]},
                  {"text": "No year.", "pages": []}]}""");

        assertThat(sense("on_this_day: true, wikipedia_url: 'SERVER'").leads())
                .extracting(Signal.Lead::topic, Signal.Lead::link)
                .containsExactly(
                        tuple("A bridge opens (1927)", server.at("/wiki/Peace_Bridge")),
                        tuple("Einstein publishes general relativity (1916)", server.at("/wiki/General_relativity")));
    }

    private void chart(String day, Map<String, Integer> views) {
        var articles = views.entrySet().stream()
                .map(entry -> Map.of("article", entry.getKey(), "views", entry.getValue()))
                .toList();
        server.page(TOP + day, "application/json", Json.write(Map.of("items", List.of(Map.of("articles", articles)))));
    }

    @Test
    void pageViewsOfferWhatRoseAndIsFit() throws IOException {
        // Yesterday's figures are not out yet.
        chart(
                "18",
                Map.of(
                        "Wikipedia:Hauptseite",
                        900_000,
                        "Spezial:Suche",
                        90_000,
                        "Deutschland",
                        9000,
                        "Polarlicht",
                        8000,
                        "Dune:_Part_Two",
                        2000,
                        "Pornhub",
                        7000,
                        "Ein_Star",
                        6000,
                        "Eine_Dichterin",
                        5000,
                        "2027",
                        4000));
        chart("11", Map.of("Deutschland", 8000, "Letzter", 500));
        WikipediaStandIn wikipedia = new WikipediaStandIn(server);
        wikipedia.article("Deutschland", "Deutschland ist ein Staat.");
        wikipedia.article("Polarlicht", "Das Polarlicht ist ein Leuchten.");
        wikipedia.article("Dune: Part Two", "Dune: Part Two ist ein Film.");
        wikipedia.article("Ein Star", "Ein Star ist ein Pornodarsteller.");
        wikipedia.article("Eine Dichterin", "Eine Dichterin (* 1. Mai 1940 in Ulm; † 17. März 2027) schrieb Gedichte.");

        Sensed sensed =
                sense("page_views: true, wikipedia_url: 'SERVER', page_views_url: 'SERVER', contact: me@example.org");

        assertThat(sensed.leads())
                .extracting(Signal.Lead::topic, Signal.Lead::strength)
                .containsExactly(tuple("Polarlicht", 0.6), tuple("Dune: Part Two", 0.3));
        assertThat(server.received())
                .allMatch(request -> request.header("User-Agent").endsWith("(me@example.org)"));
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "600, 1"})
    void wikimediaIsAskedInTurnAndLeftAloneWhenItSaysSo(String retryAfter, int requests) throws IOException {
        for (String path : List.of(ON_THIS_DAY, TOP + "19")) {
            server.on(path, exchange -> {
                exchange.getResponseHeaders()
                        .set("Retry-After", server.received().size() == 1 ? retryAfter : "600");
                StandIn.send(exchange, 429, "text/plain", "Too many requests");
            });
        }

        Sensed sensed = sense("on_this_day: true, page_views: true, wikipedia_url: 'SERVER', page_views_url: 'SERVER'");

        assertThat(sensed.failures()).hasSize(2).allMatch(failure -> failure.contains("asks for a pause"));
        assertThat(server.received()).hasSize(requests);
    }
}
