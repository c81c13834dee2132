package dev.bowerbird.signals.audience;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AudienceTest {
    private static final LocalDate TODAY = LocalDate.parse("2027-03-20");

    /** Lines are parted by " / ". */
    private static Download file(String lines) {
        return new Download(null, "", lines.replace(" / ", "\r\n").getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "query,count / black holes,1200 / \"moon, red\",3",
                "\uFEFFMy searches, March /  / Anzahl;Such\u00ADbegriff / 1.200;black holes / ; / 3;moon, red",
                "Search Term\tVIEWS / Total\t1203 / black holes\t1,200 / moon, red\t3",
                "black holes,1200 / \"moon, red\",3",
                "Traffic source,Source type,Source title,Views,Watch time (hours) / Total,,,1203,9.5 / YT_SEARCH.black holes,YT_SEARCH,black holes,1200,9.4 / \"YT_SEARCH.moon, red\",YT_SEARCH,\"moon, red\",3,0.1",
                "Источник трафика,Тип,Название,Просмотры / Итоговое значение,,,1203 / YT_SEARCH.black holes,,,1200 / \"YT_SEARCH.moon, red\",,,3",
                "query;count / black holes;1,2E+03 / moon, red;３",
            })
    void everyShapeOfLogGivesTheSameSearches(String lines) {
        assertThat(SearchLog.read(file(lines)))
                .containsExactly(new Search("black holes", 1200), new Search("moon, red", 3));
    }

    @Test
    void aCountThatIsNoNumberIsNamed() {
        assertThatThrownBy(() -> SearchLog.read(file("query,count / tides,#REF!")))
                .hasMessageContaining("#REF!");
    }

    @Test
    void plainLinesAreOneSearchEach() {
        assertThat(SearchLog.read(file("moon landing, 1969 /  / tides / search")))
                .containsExactly(new Search("moon landing, 1969", 1), new Search("tides", 1), new Search("search", 1));
    }

    @Test
    void aGapIsASearchThatNoVideoAnswers() {
        List<Search> searches = List.of(
                new Search("how do tides work", 900),
                new Search("red moon", 30),
                new Search("black hole", 20),
                new Search("Black Holes explained", 25),
                new Search("me@example.org", 500));

        List<Signal.Lead> gaps =
                CatalogGaps.among(searches, List.of("Why the tide turns", "The Moon's craters"), "en", "log");

        assertThat(Sensed.of(gaps).leads())
                .extracting(Signal.Lead::topic, Signal.Lead::summary)
                .containsExactly(
                        tuple("Black Holes explained", "Searches in the log: 45."),
                        tuple("red moon", "Searches in the log: 30."));
    }

    /** The weeks end today. */
    private static DailyViews weekly(String subject, long... viewsADay) {
        Map<LocalDate, Long> views = new HashMap<>();
        for (int day = 0; day < viewsADay.length * 7; day++) {
            views.put(TODAY.minusDays(day), viewsADay[viewsADay.length - 1 - day / 7]);
        }
        return new DailyViews(subject, views);
    }

    @Test
    void onlyWhatDidWellAndIsFadingIsALead() {
        List<DailyViews> subjects = List.of(
                weekly("Fading hit", 100, 1000, 200),
                weekly("Steady hit", 900, 1000, 800),
                weekly("Rising", 10, 100, 2000),
                weekly("Fading flop", 40, 20, 1),
                weekly("Unseen", 0, 0, 0),
                weekly("Other flop", 30, 2, 1));

        assertThat(EngagementDecay.among(subjects, TODAY, "views").leads())
                .extracting(Signal.Lead::topic, Signal.Lead::summary)
                .containsExactly(tuple(
                        "Fading hit", "It had 7000 views in the week up to 2027-03-13, and 1400 in the latest week."));
    }

    @Test
    void theEndOfTheFiguresIsNotTakenForAFall() {
        List<DailyViews> steady = List.of(weekly("Steady hit", 1000, 1000));

        assertThat(EngagementDecay.among(steady, TODAY.plusDays(20), "views")).isEqualTo(Sensed.of(List.of()));
        assertThat(EngagementDecay.among(steady, TODAY.plusDays(40), "views").failures())
                .singleElement()
                .asString()
                .contains("Export it again");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Date,Content,Video title,Video publish time,Views / 2027-03-01,x,Tides 🌊 #shorts,\"Feb 1, 2027\",1500 / 2027-03-13,x,Tides 🌊 #shorts,\"Feb 1, 2027\",7",
                "Mein Kanal / Da\u00ADtum;Videotitel;Auf\u00ADru\u00ADfe / Gesamt;;1.507 / 01.03.2027;Tides;1.500 / ;; / 13.03.2027;Tides;7",
                "TOPIC,DAY,VIEWS / Tides,3/1/27,\"1,500\" / Tides,3/13/27 0:00,7",
                "date\ttitle\tviews / 1 March 2027\tTides\t1500 / Mar 13, 2027\tTides\t7 / 2027-03-14\tTides\t"
            })
    void everyShapeOfTableGivesTheSameViews(String lines) {
        assertThat(DailyViewsFile.read(file(lines)))
                .containsExactly(new DailyViews(
                        "Tides", Map.of(LocalDate.of(2027, 3, 1), 1500L, LocalDate.of(2027, 3, 13), 7L)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Date,Video title,Average view duration / 2027-03-01,Tides,0:00:21 | no "Views" column
            Date,Views / 2027-03-01,5                                         | no "Video title" column
            Content,Video title,Views / x,Tides,5                             | no "Date" column
            Date,Title,Views / 03/04/2027,Tides,5                             | the day or the month first
            Date,Title,Views / 2027-03-01,"Tides,5                            | quotation mark
            """)
    void aTableThatWillNotDoIsExplained(String lines, String message) {
        assertThatThrownBy(() -> DailyViewsFile.read(file(lines)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
