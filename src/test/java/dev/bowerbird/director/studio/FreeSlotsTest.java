package dev.bowerbird.director.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Pace;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class FreeSlotsTest {
    private static final LocalDate MONDAY = LocalDate.of(2027, 3, 1);
    private static final DaySpan NEXT_WEEK = new DaySpan(day(7), day(13));

    @Test
    void aWeeklyBudgetHasRoomOnlyOnTheDaysThatItMakesVideos() {
        var free = FreeSlots.within(NEXT_WEEK, new Pace.Weekly(2), day(3), List.of(MONDAY), List.of());

        assertThat(FreeSlots.spread(free, 3)).containsExactly(day(7), day(10));
    }

    @Test
    void videosAreSpreadBeforeADayIsUsedTwice() {
        var free = FreeSlots.within(NEXT_WEEK, new Pace.Daily(2), MONDAY, List.of(), List.of());

        assertThat(FreeSlots.spread(free, 3)).containsExactly(day(7), day(9), day(11));
        assertThat(FreeSlots.spread(free, 8)).hasSize(8).startsWith(day(7), day(7), day(8));
    }

    @Test
    void whatIsMadeOrOverdueTakesItsSlotsFirst() {
        var free = FreeSlots.within(
                new DaySpan(day(2), day(6)), new Pace.Daily(1), day(2), List.of(day(2)), List.of(MONDAY, day(3)));

        assertThat(FreeSlots.earliest(free, 9)).containsExactly(day(5), day(6));
    }

    private static LocalDate day(int afterMonday) {
        return MONDAY.plusDays(afterMonday);
    }
}
