package dev.bowerbird.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.dispatch.Limits;
import dev.bowerbird.harness.dispatch.Member;
import dev.bowerbird.harness.dispatch.Roster;
import dev.bowerbird.harness.dispatch.Standings;
import dev.bowerbird.harness.dispatch.Succession;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class CensusTest {
    private static final LocalDate FIRST = LocalDate.of(2027, 1, 1);
    private static final List<String> BOTH = List.of("kept", "rejected");

    private static Succession on(LocalDate day) {
        return new Succession(Limits.USUAL, new Standings(Map.of(), Set.of(), Set.of("kept")), day);
    }

    private static Census after(int daysWithSlots, int daysInAll) {
        Census born = new Census(Roster.EMPTY, LocalDate.EPOCH).advanced(new TreeMap<>(), BOTH, on(FIRST), true);
        TreeMap<LocalDate, List<String>> given = new TreeMap<>();
        FIRST.datesUntil(FIRST.plusDays(daysWithSlots)).forEach(day -> given.put(day, BOTH));
        return born.advanced(given, BOTH, on(FIRST.plusDays(daysInAll)), true);
    }

    @Test
    void aHolidayEndsNobody() {
        assertThat(after(11, 200).roster().living()).hasSize(2);
        assertThat(after(12, 12).roster().with(Fate.NEVER_AIRED))
                .map(Member::id)
                .containsExactly("rejected");
    }

    @Test
    void aClockThatIsSetBackCountsNoDayTwice() {
        Census counted = after(5, 5);

        assertThat(counted.advanced(new TreeMap<>(), BOTH, on(FIRST), true).open())
                .isEqualTo(FIRST.plusDays(5));
    }

    @Test
    void theFirstFormatStillOpens() {
        Census stored = Json.read("""
                {"open": "2027-01-06", "roster": {"members": [
                  {"id": "kept", "fate": "living", "born": "2027-01-01", "ended": null, "credit": 0.0, "days": 5, "idleDays": 0},
                  {"id": "rejected", "fate": "living", "born": "2027-01-01", "credit": 0.0, "days": 5, "idleDays": 0}]}}
                """, Census.class);

        assertThat(stored).isEqualTo(after(5, 5));
    }
}
