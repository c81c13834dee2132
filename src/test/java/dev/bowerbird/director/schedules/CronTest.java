package dev.bowerbird.director.schedules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronTest {

    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 9 * * mon           | At 09:00 every Monday
            0  9 * * MON-FRI      | At 09:00 every Monday to Friday
            0 9 * * 0             | At 09:00 every Sunday
            0 9 * * 7             | At 09:00 every Sunday
            0 9 * * 0-6           | At 09:00 every Monday to Sunday
            0 9 * * 5-7           | At 09:00 every Friday to Sunday
            0 9 * * sat-sun       | At 09:00 every Saturday and Sunday
            0 9 * * sun-tue       | At 09:00 every Monday, Tuesday and Sunday
            0 9 * * */2           | At 09:00 every Tuesday, Thursday, Saturday and Sunday
            0 9 * * 1-5/2         | At 09:00 every Monday, Wednesday and Friday
            30 8, 18 * * sat,sun  | At 08:30 and 18:30 every Saturday and Sunday
            00 09 * * *           | At 09:00 every day
            @daily                | At 00:00 every day
            */15 * * * *          | Every 15 minutes from 00:00 to 23:45 every day
            5/20 3 * * *          | At 03:05, 03:25 and 03:45 every day
            0 8-20/2 * * *        | Every 2 hours from 08:00 to 20:00 every day
            0,20 9-11,15 * * *    | At :00 and :20 in the hours 9 to 11 and 15 every day
            0 9 1,15 * *          | At 09:00 on days 1 and 15 of the month
            0 9 */10 * *          | At 09:00 on days 1, 11, 21 and 31 of the month
            0 9 1 */3 *           | At 09:00 on day 1 of the month, in January, April, July and October
            0 9 13 jun-aug fri    | At 09:00 on day 13 of the month, and also every Friday, in June to August
            """)
    void anExpressionIsSaidInWords(String typed, String words) {
        assertThat(Cron.parse(typed).inWords()).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            every monday      | five fields
            0 0 9 * * mon     | five fields
            ''                | five fields
            60 9 * * *        | minute cannot be "60"
            0 24 * * *        | hour cannot be "24"
            0 9 0 * *         | day cannot be "0"
            0 9 * 13 *        | month cannot be "13"
            0 9 * * someday   | weekday cannot be "someday"
            0 9 * * mon#2     | weekday cannot be "mon#2"
            0 9 l * *         | day cannot be "l"
            */0 9 * * *       | minute cannot be
            0 22-2 * * *      | hour cannot be
            0 9 30 2 *        | no year has
            * * * * *         | at least 15 minutes
            0,50 9,10 * * *   | at least 15 minutes
            0,55 0,23 * * *   | at least 15 minutes
            """)
    void oneThatWillNotDoIsRefusedWithItsCause(String typed, String cause) {
        assertThatThrownBy(() -> Cron.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aTimeKeepsItsPlaceOnTheWallClockAcrossAChange() {
        assertThat(next("0 9 * * *", "2027-03-27T00:00:00Z", 2))
                .containsExactly("2027-03-27T08:00:00Z", "2027-03-28T07:00:00Z");
    }

    @Test
    void skippedTimesComeOnceAsTheClocksJump() {
        assertThat(next("15,45 2 * * *", "2027-03-27T12:00:00Z", 2))
                .containsExactly("2027-03-28T01:00:00Z", "2027-03-29T00:15:00Z");
    }

    @Test
    void aRepeatedTimeComesOnce() {
        assertThat(next("30 2 * * *", "2027-10-30T12:00:00Z", 2))
                .containsExactly("2027-10-31T00:30:00Z", "2027-11-01T01:30:00Z");
        assertThat(next("30 2 * * *", "2027-10-31T01:10:00Z", 1)).containsExactly("2027-11-01T01:30:00Z");
    }

    @Test
    void aLeapDayIsWaitedFor() {
        assertThat(next("0 12 29 2 *", "2028-03-01T00:00:00Z", 1)).containsExactly("2032-02-29T11:00:00Z");
    }

    @Test
    void aDayOfTheMonthOrAWeekdayWillDo() {
        assertThat(next("0 12 13 * fri", "2027-01-05T00:00:00Z", 3))
                .containsExactly("2027-01-08T11:00:00Z", "2027-01-13T11:00:00Z", "2027-01-15T11:00:00Z");
    }

    private static List<String> next(String cron, String after, int count) {
        return Cron.parse(cron).next(Instant.parse(after), BERLIN, count).stream()
                .map(Instant::toString)
                .toList();
    }
}
