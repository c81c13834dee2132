package dev.bowerbird.harness.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DispatcherTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 1);

    /** Named v0, v1 and so on, best first, with the newborns last. */
    static Roster living(int count) {
        return new Roster(IntStream.range(0, count)
                .mapToObj(index -> Member.waiting("v" + index).bornOn(DAY))
                .toList());
    }

    static Standings standings(int count, int scored) {
        Map<String, Double> merits = IntStream.range(0, count)
                .boxed()
                .collect(Collectors.toMap(index -> "v" + index, index -> -1.0 * index));
        return new Standings(
                merits,
                IntStream.range(0, scored).mapToObj(index -> "v" + index).collect(Collectors.toSet()),
                Set.of());
    }

    private static List<Integer> counts(List<String> dealt, int variants) {
        return IntStream.range(0, variants)
                .mapToObj(index -> Collections.frequency(dealt, "v" + index))
                .toList();
    }

    private static List<String> overDays(int days, int budget, Roster first, Standings standings) {
        List<String> all = new ArrayList<>();
        Roster roster = first;
        for (int day = 0; day < days; day++) {
            Dispatcher dispatcher = new Dispatcher(roster, standings);
            List<String> dealt = dispatcher.deal(List.of(), budget, new SplittableRandom(day));
            all.addAll(dealt);
            roster = dispatcher.afterADay(dealt);
        }
        return all;
    }

    @Property(seed = "1")
    void theBudgetIsSharedExactlyAndByRank(
            @ForAll @IntRange(min = 1, max = 9) int variants,
            @ForAll @IntRange(max = 9) int scored,
            @ForAll @IntRange(max = 50) int budget) {
        List<Integer> counts = counts(overDays(1, budget, living(variants), standings(variants, scored)), variants);

        assertThat(counts.stream().mapToInt(count -> count).sum()).isEqualTo(budget);
        assertThat(counts.subList(0, Math.min(scored, variants))).isSortedAccordingTo(Comparator.reverseOrder());
        if (budget >= variants) {
            assertThat(counts).doesNotContain(0);
        }
    }

    @Property(seed = "2")
    void aDayThatIsFilledInPiecesLeavesNobodyOut(
            @ForAll @IntRange(min = 1, max = 6) int variants,
            @ForAll @IntRange(max = 6) int scored,
            @ForAll long seed) {
        Dispatcher dispatcher = new Dispatcher(living(variants), standings(variants, scored));
        SplittableRandom random = new SplittableRandom(seed);
        // The leader may have taken every early slot, so there must be a slot more for each of the others.
        List<String> day = new ArrayList<>(dispatcher.deal(List.of(), random.nextInt(4), random));
        while (day.size() < 3 + variants) {
            day.addAll(dispatcher.deal(day, random.nextInt(1, 3), random));
        }

        assertThat(counts(day, variants)).doesNotContain(0);
    }

    @Property(seed = "3", tries = 200)
    void whenSlotsAreScarceANewbornStillGetsAnEvenShare(
            @ForAll @IntRange(min = 4, max = 9) int variants,
            @ForAll @IntRange(max = 3) int scored,
            @ForAll @IntRange(min = 1, max = 3) int budget) {
        List<Integer> counts = counts(overDays(90, budget, living(variants), standings(variants, scored)), variants);

        assertThat((double) counts.getLast()).isCloseTo(90.0 * budget / variants, within(1.5));
    }

    @Test
    void scarceSlotsFollowTheTaperOverTime() {
        assertThat(counts(overDays(150, 1, living(4), standings(4, 4)), 4)).containsExactly(80, 40, 20, 10);
    }

    @Test
    void spareSlotsTaperSoftlyAndPassNewbornsBy() {
        assertThat(counts(overDays(1, 5, living(4), standings(4, 3)), 4)).containsExactly(2, 1, 1, 1);
        assertThat(counts(overDays(1, 18, living(4), standings(4, 3)), 4)).containsExactly(9, 5, 3, 1);
    }

    @Test
    void everyPlaceInTheDayGoesToEachVariantAlike() {
        List<String> dealt = overDays(4000, 4, living(4), standings(4, 4));

        for (int place = 0; place < 4; place++) {
            List<String> there = IntStream.iterate(place, index -> index < dealt.size(), index -> index + 4)
                    .mapToObj(dealt::get)
                    .toList();
            assertThat(counts(there, 4)).allSatisfy(count -> assertThat(count).isBetween(900, 1100));
        }
    }

    @Test
    void aDayWithoutSlotsCountsForNothing() {
        assertThat(new Dispatcher(living(4), standings(4, 4)).afterADay(List.of()))
                .isEqualTo(living(4));
    }
}
