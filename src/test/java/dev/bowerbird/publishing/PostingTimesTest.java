package dev.bowerbird.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostingTimesTest {
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "9,09:00",
        "9am,09:00",
        "9 A.M.,09:00",
        "9:30 PM,21:30",
        "09:00,09:00",
        "17.30,17:30",
        "17h30,17:30",
        "17h,17:00",
        "1730,17:30",
        "930am,09:30",
        "12am,00:00",
        "12pm,12:00",
        "Noon,12:00",
        "midnight,00:00",
        "18:00:00,18:00"
    })
    void readsTimesAsPeopleWriteThem(String typed, LocalTime time) {
        assertThat(PostingTimes.parse(typed)).isEqualTo(time);
    }

    @ParameterizedTest
    @ValueSource(strings = {"25:00", "13pm", "9:60", "9.5", "teatime"})
    void namesWhatIsNoTime(String typed) {
        assertThatThrownBy(() -> PostingTimes.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(typed);
    }

    @Test
    void aSkippedTimeComesLaterAndARepeatedOneComesOnce() {
        PostingTimes times = times("1:30", "2:30", "3:30", "9:00");

        assertThat(times.on(LocalDate.of(2027, 3, 14)))
                .map(Instant::toString)
                .containsExactly("2027-03-14T06:30:00Z", "2027-03-14T07:30:00Z", "2027-03-14T13:00:00Z");
        assertThat(times.on(LocalDate.of(2027, 11, 7)))
                .map(Instant::toString)
                .containsExactly(
                        "2027-11-07T05:30:00Z", "2027-11-07T07:30:00Z", "2027-11-07T08:30:00Z", "2027-11-07T14:00:00Z");
    }

    @Test
    void theDayIsThatOfTheNextTimeThatCanStillBeMet() {
        PostingTimes times = times("9pm");

        assertThat(LocalDate.ofInstant(times.next(Instant.parse("2027-03-02T01:55:00Z")), NEW_YORK))
                .isEqualTo("2027-03-01");
        assertThat(LocalDate.ofInstant(times.next(Instant.parse("2027-03-02T01:56:00Z")), NEW_YORK))
                .isEqualTo("2027-03-02");
    }

    @Test
    void aDatedItemWhoseDayIsFullSharesATimeOnIt() {
        PostingTimes times = times("9:00", "17:00");
        LocalDate day = LocalDate.of(2027, 3, 3);
        Item item = Approvals.written(new Slot("main", day, 1), "Wednesday", day, null);

        assertThat(Timetable.timeFor(item, times, Set.copyOf(times.on(day)), Fixtures.NOW))
                .contains(times.on(day).getFirst());
    }

    @Test
    void anItemGoesBeforeItsEventOrNotAtAll() {
        Instant event = Fixtures.NOW.plus(Duration.ofHours(1));
        Item item = Approvals.written(new Slot("main", LocalDate.of(2027, 3, 1), 1), "Eclipse", null, event);

        assertThat(Timetable.timeFor(item, times("17:00"), Set.of(), Fixtures.NOW))
                .contains(Fixtures.NOW);
        assertThat(Timetable.timeFor(item, times("17:00"), Set.of(), event)).isEmpty();
    }

    @Test
    void theUsualTimesKeepUpWithTheBudget() throws IOException {
        assertThat(read("daily_budget: 5").times().times()).hasToString("[09:00, 12:00, 15:00, 18:00, 21:00]");
        assertThat(read("weekly_budget: 3").times().times()).hasToString("[17:00]");
        assertThat(read("daily_budget: 50").times().times()).hasSize(50);
    }

    @Test
    void takesTimesWithoutQuotesAndNamesABadSetting() throws IOException {
        assertThat(read("publishing:\n      times:\n      - 17:30\n      - 09:00\n      - 8.30\n      - 0930")
                        .times()
                        .times())
                .hasToString("[08:30, 09:00, 09:30, 17:30]");
        assertThat(read("publishing: {times: '9am, 5pm'}").times().times()).hasToString("[09:00, 17:00]");
        assertThatThrownBy(() -> read("publishing: {times: [0700]}")).hasMessageContaining("publishing.times");
        assertThatThrownBy(() -> read("publishing: {times: []}")).hasMessageContaining("publishing.times");
        assertThatThrownBy(() -> read("publishing: {privacy: secret}")).hasMessageContaining("unlisted");
        assertThatThrownBy(() -> read("publishing: {category: stars}")).hasMessageContaining("education");
    }

    @Test
    void tagsThatYouTubeWouldRefuseAreMended() throws IOException {
        String many =
                IntStream.range(100, 200).mapToObj(number -> "moon " + number).collect(Collectors.joining(", "));

        List<String> tags = read("publishing: {tags: 'a <b>, %s, %s'}".formatted("x".repeat(500), many))
                .tags();

        assertThat(tags).startsWith("a ‹b›", "x".repeat(99) + "…", "moon 100").doesNotContain("moon 199");
        assertThat(tags.stream()
                        .mapToInt(tag -> tag.length() + (tag.contains(" ") ? 3 : 1))
                        .sum())
                .isBetween(440, 450);
    }

    private PublishingSettings read(String yaml) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), "channels:\n  - id: main\n    " + yaml);
        Settings settings = new Settings(studio, Map.of());
        return PublishingSettings.read(settings, settings.channel(null));
    }

    private static PostingTimes times(String... typed) {
        return new PostingTimes(Stream.of(typed).map(PostingTimes::parse).toList(), NEW_YORK);
    }
}
