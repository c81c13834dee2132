package dev.bowerbird.signals.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.StandIn;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalendarLeadsTest {
    private static final Channel BERLIN =
            new Channel("main", ZoneId.of("Europe/Berlin"), null, new Pace.Daily(5), true, "", "en");

    /** A Saturday. Europe's clocks go forward on 28 March, and America's did on the 14th. */
    private static final Instant NOW = Instant.parse("2027-03-20T12:00:00Z");

    /** Lines are parted by " / ". */
    private static String event(String lines) {
        return "BEGIN:VEVENT\r\n" + lines.replace(" / ", "\r\n") + "\r\nEND:VEVENT\r\n";
    }

    private static Sensed sense(String... parts) {
        String text = "BEGIN:VCALENDAR\r\n" + String.join("", parts) + "END:VCALENDAR\r\n";
        return sense(text.getBytes(StandardCharsets.UTF_8));
    }

    private static Sensed sense(byte[] bytes) {
        return CalendarLeads.of(new Download(null, "", bytes), "events.ics", BERLIN, NOW);
    }

    /** When each occurrence ends, in UTC, as "03-21T10:00". */
    private static String ends(Sensed sensed) {
        return sensed.leads().stream()
                .map(lead -> String.valueOf(lead.expires()).substring(5, 16))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DTSTART:20270322T100000Z                                              | 03-22T10:00
            DTSTART:20270322T100000                                               | 03-22T09:00
            dtstart;tzid="america/new york":20270322T1000                         | 03-22T14:00
            DTSTART;TZID=Pacific Standard Time:20270322T100000                    | 03-22T17:00
            DTSTART;TZID=/mozilla.org/20050126_1/Asia/Tokyo:20270322T100000       | 03-22T01:00
            DTSTART;TZID="(UTC+05:30) Chennai, Kolkata":20270322T100000           | 03-22T04:30
            DTSTART;TZID=(UTC+05:30) Chennai, Kolkata:20270322T100000             | 03-22T04:30
            DTSTART;TZID=Asia/Tokyo:20270322T000000 / X-MICROSOFT-CDO-ALLDAYEVENT:TRUE | 03-22T23:00
            DTSTART:20270322T100000Z / DURATION:P1DT2H                            | 03-23T12:00
            DTSTART:20270322T100000Z / DTEND:never                                | 03-22T10:00
            DTSTART:20270322 / DTEND:20270322 / RRULE:                            | 03-22T23:00
            DTSTART;VALUE=DATE:20270327 / DTEND;VALUE=DATE:20270330               | 03-29T22:00
            DTSTART;VALUE=DATE:20270301 / DURATION:P4W                            | 03-28T22:00
            DTSTART;VALUE=DATE:20270319                                           | ''
            DTSTART;VALUE=DATE:20270420                                           | ''
            DTSTART:20270322 / STATUS:CANCELLED                                   | ''
            DTSTART;VALUE=DATE:14520325 / RRULE:FREQ=YEARLY                       | 03-25T23:00
            DTSTART;VALUE=DATE:20000301 / DURATION:P25D / RRULE:FREQ=YEARLY       | 03-25T23:00
            DTSTART:20200131T100000Z / RRULE:FREQ=MONTHLY                         | 03-31T10:00
            DTSTART:20200131T100000Z / RRULE:freq=monthly;byday=-1fr;x-own=1;     | 03-26T10:00
            DTSTART:20200101T100000Z / RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30  | ''
            DTSTART:20270318T100000Z / RRULE:FREQ=DAILY;COUNT=5                   | 03-21T10:00 03-22T10:00
            DTSTART:20270321T100000Z / RRULE:FREQ=DAILY;UNTIL=20270322            | 03-21T10:00 03-22T10:00
            DTSTART:20270321T100000 / RRULE:FREQ=DAILY;UNTIL=20270322T090000Z     | 03-21T09:00 03-22T09:00
            DTSTART:20270321T100000Z / RDATE:20270323T100000Z,20270325T110000Z/PT1H | 03-21T10:00 03-23T10:00 03-25T11:00
            DTSTART;TZID=Europe/Berlin:20260105T100000 / RRULE:FREQ=WEEKLY        | 03-22T09:00 03-29T08:00 04-05T08:00
            DTSTART:20260105T100000 / RRULE:FREQ=WEEKLY / EXDATE:20270329T080000Z / EXDATE;VALUE=DATE:20270405 | 03-22T09:00
            """)
    void anEventTakesPlaceWhenItsLinesSay(String lines, String ends) {
        Sensed sensed = sense(event("SUMMARY:Fair / " + lines));

        assertThat(ends(sensed)).isEqualTo(ends);
        assertThat(sensed.failures()).isEmpty();
    }

    @Test
    void anOverrideMovesRenamesOrCancelsOneOccurrence() {
        Sensed sensed = sense(
                event("UID:a / SUMMARY:Moved / RECURRENCE-ID:20270322T090000Z / DTSTART:20270324T150000Z"),
                event("UID:a / SUMMARY:Club / DTSTART;TZID=Europe/Berlin:20260105T100000 / RRULE:FREQ=WEEKLY"),
                event("UID:a / RECURRENCE-ID;TZID=Europe/Berlin:20270329T100000 / STATUS:CANCELLED"));

        assertThat(sensed.leads())
                .extracting(Signal.Lead::topic)
                .containsExactly("Moved (24 March 2027)", "Club (5 April 2027)");
    }

    @Test
    void anOverrideOfTheFutureMovesTheRest() {
        Sensed sensed = sense(
                event("UID:a / SUMMARY:Club / DTSTART:20260105T100000Z / RRULE:FREQ=WEEKLY"),
                event(
                        "UID:a / SUMMARY:Club / RECURRENCE-ID;RANGE=THISANDFUTURE:20270329T100000Z / DTSTART:20270330T120000Z"));

        assertThat(ends(sensed)).isEqualTo("03-22T10:00 03-30T12:00 04-06T12:00");
    }

    @Test
    void aLaterRevisionWinsButASharedUidLosesNothing() {
        Sensed sensed = sense(
                event("UID:a / SUMMARY:Fair / SEQUENCE:2 / DTSTART:20270323T100000Z"),
                event("UID:a / SUMMARY:Fair / SEQUENCE:1 / DTSTART:20270322T100000Z"),
                event("UID:b / SUMMARY:One / DTSTART:20270324T100000Z"),
                event("UID:b / SUMMARY:Two / DTSTART:20270325T100000Z"));

        assertThat(ends(sensed)).isEqualTo("03-23T10:00 03-24T10:00 03-25T10:00");
    }

    @Test
    void aZoneIsReadFromItsDefinitionAndNeverFetched() {
        try (StandIn server = new StandIn()) {
            String zone = """
                    BEGIN:VTIMEZONE
                    TZID:Customized Time Zone
                    TZURL:%s
                    BEGIN:STANDARD
                    DTSTART:16010101T030000
                    TZOFFSETTO:+0300
                    RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
                    END:STANDARD
                    BEGIN:DAYLIGHT
                    DTSTART:16010101T020000
                    TZOFFSETTO:+0400
                    RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
                    END:DAYLIGHT
                    END:VTIMEZONE
                    """.formatted(server.at("/zone"));

            Sensed sensed = sense(
                    event(
                            "SUMMARY:Fair / DTSTART;TZID=Customized Time Zone:20270327T100000 / RRULE:FREQ=DAILY;COUNT=2"),
                    event("SUMMARY:Lost / DTSTART;TZID=Narnia:20270322T100000"),
                    zone,
                    "X-WR-TIMEZONE:Asia/Tokyo\n");

            assertThat(ends(sensed)).isEqualTo("03-22T01:00 03-27T07:00 03-28T06:00");
            assertThat(sensed.failures()).singleElement().asString().contains("\"Narnia\" is not defined");
            assertThat(server.received()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DTSTART:tomorrow                                                 | cannot be read
            DTSTART:20270231                                                 | cannot be read
            LOCATION:No start                                                | cannot be read
            DTSTART:20270101 / RRULE:FREQ=SOMETIMES                          | cannot be read
            DTSTART:20270101 / RRULE:RSCALE=CHINESE;FREQ=YEARLY              | cannot be read
            DTSTART:19700101T000000Z / RRULE:FREQ=SECONDLY                   | repeats too often
            DTSTART:00010101T000000Z / RRULE:FREQ=HOURLY;COUNT=2000000000    | repeats too often
            DTSTART:20200101T000000Z / RRULE:FREQ=DAILY;BYHOUR=1,2,3,4;BYMINUTE=1,2,3,4;BYSECOND=1,2,3,4 | repeats too often
            """)
    void aBrokenEventIsNamedAndTheRestStay(String lines, String fault) {
        Sensed sensed = sense(event("SUMMARY:Broken / " + lines), event("SUMMARY:Fair / DTSTART:20270322"));

        assertThat(sensed.leads()).extracting(Signal.Lead::subject).containsExactly("Fair");
        assertThat(sensed.failures()).singleElement().asString().contains("\"Broken\" is left out", fault);
    }

    @Test
    void readsTextAsProgramsReallyWriteIt() {
        // Written as bytes: a byte order mark, a fold inside the two bytes of "ñ", a stray line and no END.
        String file = """
                \u00EF\u00BB\u00BFBEGIN:VCALENDAR
                BEGIN:VEVENT
                BEGIN:VALARM
                SUMMARY:Ring
                END:VALARM

                SUMMARY;ALTREP="cid:a;b"
                 :A\u00C3\r
                 \u00B1o\\, wine &amp; song\\nagain\\, 1452
                a stray line
                URL:https://example.org/fair
                DTSTART:20270322
                BEGIN:VEVENT
                SUMMARY:Next
                DTSTART:20270330
                """;

        List<Signal.Lead> leads =
                sense(file.getBytes(StandardCharsets.ISO_8859_1)).leads();

        assertThat(leads)
                .extracting(Signal.Lead::topic, Signal.Lead::subject, Signal.Lead::link)
                .containsExactly(
                        tuple(
                                "Año, wine & song again, 1452 (22 March 2027)",
                                "Año, wine & song again",
                                URI.create("https://example.org/fair")),
                        tuple("Next (30 March 2027)", "Next", null));
    }

    @ParameterizedTest
    @CsvSource({"20270321T120000Z, 0.4", "20270322T120000Z, 0.8", "20270401T000000Z, 0.4", "20270320, 0.1222"})
    void strengthFollowsTheTriangle(String start, double strength) {
        assertThat(sense(event("SUMMARY:Fair / DTSTART:" + start))
                        .leads()
                        .getFirst()
                        .strength())
                .isCloseTo(strength, within(0.001));
    }

    @Test
    void aCalendarPastTheLimitsIsRefused() {
        String hourly = event("SUMMARY:Bell / DTSTART:20270101T000000Z / RRULE:FREQ=HOURLY");

        assertThatThrownBy(() -> sense(hourly.repeat(40))).hasMessageContaining("recur over 20000 times");
        assertThatThrownBy(() -> sense("A:b\n".repeat(500_000))).hasMessageContaining("over 500000 lines");
    }

    @Test
    void whatIsNoCalendarIsNamed() {
        assertThatThrownBy(() -> sense("<html>Log in</html>".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("not an iCalendar");
        assertThatThrownBy(() -> sense("BEGIN:VCALENDAR".getBytes(StandardCharsets.UTF_16)))
                .hasMessageContaining("UTF-8");
    }
}
