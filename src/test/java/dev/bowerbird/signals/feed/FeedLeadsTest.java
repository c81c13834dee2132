package dev.bowerbird.signals.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.StandIn;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeedLeadsTest {
    private static final Instant NOW = Instant.parse("2027-03-10T12:00:00Z");

    private static Sensed sense(String xml) throws IOException {
        return sense(new Download(
                URI.create("https://example.org/blog/feed"), "text/xml", xml.getBytes(StandardCharsets.UTF_8)));
    }

    private static Sensed sense(Download file) throws IOException {
        return FeedLeads.of(file, "news", NOW);
    }

    private static String rss(String items) {
        return "<rss version='2.0'><channel><title>News</title><link>https://example.org/</link>" + items
                + "</channel></rss>";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<rss version='2.0'><channel><item><media:title>No</media:title><title>Tides</title><link>/tides</link><pubDate>Mon, 08 Mar 2027 07:00:00 EST</pubDate></item></channel></rss>",
                "<!DOCTYPE rss PUBLIC '-//Netscape Communications//DTD RSS 0.91//EN' 'rss-0.91.dtd'><rss version='0.91'><channel><item><title>Tides</title><guid>https://example.org/tides</guid><pubdate>8 March 27 12:00</pubdate></item></channel></rss>",
                "<rdf:RDF><channel><items><rdf:Seq><rdf:li/></rdf:Seq></items></channel><image><title>Logo</title></image><item><title>Tides</title><link>../tides</link><dc:date>2027-03-08T13:00+01:00</dc:date></item></rdf:RDF>",
                "<feed xml:base='/x/'><entry><source><title>No</title></source><title type='xhtml'><div><b>Ti</b>des</div></title><link rel='edit' href='e'/><link href='../tides'/><updated>2027-03-10T00:00:00Z</updated><published>2027-03-08T12:00:00.000Z</published></entry></feed>",
                "<a:feed><a:entry><a:title>Tides</a:title><a:link href='/tides'/><a:updated>2027-03-08T12:00:00Z</a:updated></a:entry></a:feed>",
                "Warning: headers sent\n<?xml version='1.0'?><rss><channel><item><description>&lt;p&gt;Tides&lt;/p&gt;</description><link> /tides </link><pubDate>2027-03-08 12:00:00</pubDate>"
            })
    void everyDialectGivesTheSameLead(String xml) throws IOException {
        assertThat(sense(xml).leads())
                .extracting(Signal.Lead::topic, Signal.Lead::link, Signal.Lead::strength)
                .containsExactly(tuple("Tides", URI.create("https://example.org/tides"), 0.35));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fish & chips&nbsp;&mdash; a history                     | Fish & chips — a history
            It&amp;#8217;s AT&amp;amp;T                             | It’s AT&T
            <![CDATA[The <i>E. coli</i> &amp; us]]>                 | The E. coli & us
            &lt;![CDATA[Wrapped twice]]&gt;                         | Wrapped twice
            CO<sub>2</sub> &amp; more                               | CO2 & more
            Why List&lt;String&gt; and a &lt; b                     | Why List<String> and a < b
            The &lt;dialog&gt; element                              | The <dialog> element
            One&#10;&#9; line&#x202E;&#x200B;&#27;                  | One line
            &lt;script&gt;alert(1)&lt;/script&gt;Safe&lt;br&gt;text | Safe text
            """)
    void aTitleBecomesCleanText(String title, String topic) throws IOException {
        assertThat(sense(rss("<item><title>" + title + "</title></item>")).leads())
                .extracting(Signal.Lead::topic)
                .containsExactly(topic);
    }

    @Test
    void aWordThatEveryTitleSharesIsNoTopic() throws IOException {
        List<String> titles = List.of("Podcast: why tides turn", "Podcast: how bees vote", "The glacier podcast");
        String items =
                titles.stream().map("<item><title>%s</title></item>"::formatted).collect(Collectors.joining());

        assertThat(sense(rss(items)).leads())
                .extracting(Signal.Lead::topic)
                .containsExactlyInAnyOrderElementsOf(titles);
    }

    @Test
    void aLongTitleIsCutAtAWord() throws IOException {
        String topic = sense(rss("<item><title>" + "word ".repeat(9000) + "</title></item>"))
                .leads()
                .getFirst()
                .topic();

        assertThat(topic).hasSizeBetween(150, 160).endsWith("word…");
    }

    @ParameterizedTest
    @CsvSource({
        "ISO-8859-1, '', Reações",
        "windows-1251, '', Приливы",
        "Shift_JIS, '', 潮汐",
        "UTF-16, '', Größe",
        "KOI8-R, text/xml; charset=KOI8-R, Луна"
    })
    void readsTheDeclaredEncoding(String encoding, String contentType, String title) throws IOException {
        String declaration = contentType.isEmpty() ? "\n<?xml version='1.0' encoding='" + encoding + "'?>" : "";
        byte[] bytes =
                (declaration + rss("<item><title>" + title + "</title></item>")).getBytes(Charset.forName(encoding));

        assertThat(sense(new Download(null, contentType, bytes)).leads())
                .extracting(Signal.Lead::topic)
                .containsExactly(title);
    }

    @Test
    void windowsQuotesInLatin1Survive() throws IOException {
        byte[] bytes = rss("<item><title>It’s “on”</title></item>").getBytes(Charset.forName("windows-1252"));

        assertThat(sense(new Download(null, "text/xml; charset=ISO-8859-1", bytes))
                        .leads())
                .extracting(Signal.Lead::topic)
                .containsExactly("It’s “on”");
    }

    @Test
    void aWrongEncodingIsNamed() throws IOException {
        byte[] bytes = rss("<item><title>Größe</title></item>").getBytes(StandardCharsets.ISO_8859_1);

        assertThat(sense(new Download(null, "", bytes)).failures())
                .singleElement()
                .asString()
                .contains("encoding");
    }

    @Test
    void newerIsStrongerAndNothingIsDropped() throws IOException {
        Sensed sensed = sense(rss("""
                <item><title>Undated</title><pubDate>soon</pubDate><link>javascript:alert(1)</link></item>
                <item><title>Ancient</title><pubDate>1 Jan 2001</pubDate></item>
                <item><title>Next month</title><pubDate>10 Apr 2027</pubDate></item>
                <item><title>Yesterday</title><pubDate>9 Mar 2027</pubDate></item>
                <item><title>Today</title><pubDate>10 Mar 2027 14:00 GMT</pubDate></item>
                """));

        assertThat(sensed.leads())
                .allMatch(lead -> lead.strength() > 0 && lead.link() == null)
                .extracting(Signal.Lead::topic)
                .containsExactly("Today", "Yesterday", "Undated", "Next month", "Ancient");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Wed, 3 Mar 2027 18:30:00 +0100", "Mi, 03 Mär 2027 18:30:00 CET", "Wednesday, March 3, 2027 - 5:30pm",
                        "03.03.2027 17:30",
                "2027-03-03T12:30:00-05:00", "Wed Mar 03 17:30:00 UTC 2027", "Tue, 03 Mar 2027 19:30 GMT+02:00",
                        "3rd March 2027 17:30 Z"
            })
    void readsDatesAsPublishersWriteThem(String date) {
        assertThat(FeedDates.parse(date)).contains(Instant.parse("2027-03-03T17:30:00Z"));
    }

    @Test
    void declaredEntitiesAreNeverFetchedOrExpanded(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "hunter2");
        try (StandIn server = new StandIn()) {
            String doctype =
                    "<!DOCTYPE rss SYSTEM '%s' [<!ENTITY file SYSTEM '%s'><!ENTITY a 'haha'><!ENTITY b '&a;&a;&a;'>]>"
                            .formatted(server.at("/dtd"), secret.toUri());

            assertThat(sense(doctype + rss("<item><title>Hi &file; &b;</title></item>"))
                            .leads())
                    .extracting(Signal.Lead::topic)
                    .containsExactly("Hi &file; &b;");
            assertThat(server.received()).isEmpty();
        }
    }

    @Test
    void deepNestingDoesNoHarmAndEndlessTagsAreRefused() throws IOException {
        String item = "<item><title>Deep</title><description>" + "<a>".repeat(50_000) + "</description></item>";

        assertThat(sense(rss(item)).leads()).extracting(Signal.Lead::topic).containsExactly("Deep");
        assertThatThrownBy(() -> sense(rss("<a/>".repeat(500_000)))).hasMessageContaining("over 500000 tags");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <!doctype html><html><body><p>Hi | a web page
            BEGIN:VCALENDAR                  | a calendar
            {"items": []}                    | not an RSS or Atom feed
            ''                               | not an RSS or Atom feed
            """)
    void whatIsNoFeedIsNamed(String text, String message) {
        assertThatThrownBy(() -> sense(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
