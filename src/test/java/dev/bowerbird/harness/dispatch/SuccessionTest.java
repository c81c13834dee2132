package dev.bowerbird.harness.dispatch;

import static dev.bowerbird.harness.dispatch.DispatcherTest.living;
import static dev.bowerbird.harness.dispatch.DispatcherTest.standings;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SuccessionTest {
    private static final LocalDate DAY = LocalDate.of(2027, 2, 1);

    private static Succession rules(Standings standings) {
        return new Succession(Limits.USUAL, standings, DAY);
    }

    private static List<Fate> fates(Roster roster) {
        return roster.members().stream().map(Member::fate).toList();
    }

    private static Roster after(int days, List<String> slots, Roster roster, Standings standings) {
        return days == 0
                ? roster
                : after(days - 1, slots, new Dispatcher(roster, standings).afterADay(slots), standings);
    }

    @Test
    void atTheCapABirthRetiresTheWeakestScoredVariant() {
        Roster roster = rules(standings(4, 3)).joined(living(4), "child");

        assertThat(fates(roster)).containsExactly(Fate.LIVING, Fate.LIVING, Fate.DISPLACED, Fate.LIVING, Fate.LIVING);
        assertThat(roster.members().get(2).ended()).isEqualTo(DAY);
    }

    @Test
    void aRevertGivesThePlaceBackToTheVariantThatWasDisplaced() {
        Succession rules = rules(standings(4, 3));

        Roster reverted = rules.reverted(rules.joined(living(4), "child"), "child");

        assertThat(fates(rules.admitted(reverted)))
                .containsExactly(Fate.LIVING, Fate.LIVING, Fate.LIVING, Fate.LIVING, Fate.REVERTED);
        assertThat(rules.reverted(reverted, "child")).isEqualTo(reverted);
    }

    @Test
    void whenTheLastLivingIsRevertedAWorseOneOfTheDeadSucceedsIt() {
        Succession rules = rules(new Standings(Map.of("old", 0.1, "child", 0.9), Set.of("old", "child"), Set.of()));
        Roster roster = new Roster(List.of(
                new Member("old", Fate.EXTINCT, DAY, DAY, 0, 0, 0),
                new Member("child", Fate.LIVING, DAY, null, 0, 0, 0)));

        assertThat(fates(rules.reconciled(rules.reverted(roster, "child"), List.of("old", "child"))))
                .containsExactly(Fate.LIVING, Fate.REVERTED);
    }

    @Test
    void withOnlyTheLeaderScoredABirthWaitsUntilAnotherIs() {
        Roster waiting = rules(standings(4, 1)).joined(living(4), "child");

        assertThat(fates(waiting).getLast()).isEqualTo(Fate.WAITING);
        assertThat(fates(rules(standings(4, 2)).admitted(waiting)))
                .containsExactly(Fate.LIVING, Fate.DISPLACED, Fate.LIVING, Fate.LIVING, Fate.LIVING);
    }

    @Test
    void twelveDaysWithoutASlotEndAnyButTheLeader() {
        Standings scored = standings(3, 3);

        assertThat(fates(rules(scored).culled(after(11, List.of("v1"), living(3), scored))))
                .containsOnly(Fate.LIVING);
        assertThat(fates(rules(scored).culled(after(12, List.of("v1"), living(3), scored))))
                .containsExactly(Fate.LIVING, Fate.LIVING, Fate.EXTINCT);
    }

    @Test
    void aNewbornThatNeverAirsRetiresAndOneThatAwaitsResultsStays() {
        Standings some = new Standings(standings(3, 1).merits(), Set.of("v0"), Set.of("v1"));
        List<String> all = List.of("v0", "v1", "v2");

        assertThat(fates(rules(some).culled(after(11, all, living(3), some)))).containsOnly(Fate.LIVING);
        assertThat(fates(rules(some).culled(after(12, all, living(3), some))))
                .containsExactly(Fate.LIVING, Fate.LIVING, Fate.NEVER_AIRED);
    }

    @Test
    void aStudioThatPublishesNothingKeepsOneVariant() {
        Standings none = standings(2, 0);

        assertThat(fates(rules(none).culled(after(30, List.of("v0", "v1"), living(2), none))))
                .containsExactly(Fate.LIVING, Fate.NEVER_AIRED);
    }

    @Test
    void aVariantWhoseFolderComesBackLivesAgain() {
        Succession rules = rules(standings(2, 2));
        Roster gone = rules.reconciled(living(2), List.of("v1"));

        assertThat(fates(gone)).containsExactly(Fate.MISSING, Fate.LIVING);
        assertThat(rules.admitted(rules.reconciled(gone, List.of("v0", "v1")))).isEqualTo(living(2));
    }

    @Property(seed = "6", tries = 300)
    void whateverHappensSomeLiveWithinTheCapAndNoneIsForgotten(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 15) int extinction) {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> folder = new ArrayList<>(List.of("first"));
        Set<String> scored = new HashSet<>();
        Roster roster = Roster.EMPTY;
        for (int day = 0; day < 60; day++) {
            if (random.nextInt(2) == 0) {
                folder.add("v" + day);
            } else if (folder.size() > 1 && random.nextInt(5) == 0) {
                folder.remove(random.nextInt(folder.size()));
            }
            Standings standings = new Standings(
                    folder.stream().collect(Collectors.toMap(id -> id, _ -> random.nextDouble())),
                    Set.copyOf(scored),
                    Set.of());
            Limits limits = new Limits(random.nextInt(10) == 0 ? 2 : 4, extinction);
            Succession rules = new Succession(limits, standings, DAY.plusDays(day));
            Roster known = rules.reconciled(roster, folder);
            Member leader = known.leader(standings).orElseThrow();

            Roster next = rules.admitted(rules.culled(known));

            assertThat(next.living())
                    .hasSizeBetween(1, limits.mostLiving())
                    .map(Member::id)
                    .isSubsetOf(folder);
            assertThat(next.members())
                    .map(Member::id)
                    .containsAll(roster.members().stream().map(Member::id).toList());
            assertThat(next.with(Fate.DISPLACED)).map(Member::id).allMatch(scored::contains);
            if (scored.contains(leader.id())
                    && known.with(Fate.WAITING).stream().noneMatch(member -> scored.contains(member.id()))) {
                assertThat(next.living()).contains(leader);
            }
            Dispatcher dispatcher = new Dispatcher(next, standings);
            List<String> dealt = dispatcher.deal(List.of(), random.nextInt(6), random);
            dealt.stream().filter(_ -> random.nextInt(4) == 0).forEach(scored::add);
            roster = dispatcher.afterADay(dealt);
        }
    }
}
