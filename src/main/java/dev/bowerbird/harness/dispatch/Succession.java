package dev.bowerbird.harness.dispatch;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules of birth and death, as they apply on one day. */
public record Succession(Limits limits, Standings standings, LocalDate today) {

    /**
     * Brings the roster into line with the variants that there are: a new one waits, one that is gone is missing, and no
     * more live than the cap allows. If that leaves none alive, the first that waits lives, or else the best of the dead.
     */
    public Roster reconciled(Roster roster, List<String> present) {
        Set<String> known = roster.members().stream().map(Member::id).collect(Collectors.toSet());
        Set<String> there = Set.copyOf(present);
        Stream<Member> old = roster.members().stream().map(member -> checked(member, there.contains(member.id())));
        Stream<Member> fresh =
                present.stream().filter(id -> !known.contains(id)).map(Member::waiting);
        Roster all = new Roster(Stream.concat(old, fresh).toList());
        while (all.living().size() > limits.mostLiving()) {
            Member youngest = all.ranked(standings).getLast();
            all = all.replacing(weakest(all).map(this::displaced).orElseGet(() -> youngest.ending(Fate.WAITING, null)));
        }
        if (!all.living().isEmpty()) {
            return all;
        }
        List<Member> usable = all.members().stream()
                .filter(member -> there.contains(member.id()))
                .toList();
        Stream<Member> dead = standings.ranked(usable).stream()
                .sorted(Comparator.comparing(member -> member.fate() == Fate.REVERTED));
        Optional<Member> heir =
                Stream.concat(all.with(Fate.WAITING).stream(), dead).findFirst();
        return heir.isEmpty() ? all : all.replacing(heir.get().bornOn(today));
    }

    /** Without those that had no slot for too long or never aired. The leader stays. */
    public Roster culled(Roster roster) {
        Roster left = roster;
        for (Member member : roster.ranked(standings).reversed()) {
            boolean last = left.living().size() == 1;
            if (!last && !standings.hasAired(member) && member.days() >= limits.extinctionDays()) {
                left = left.replacing(member.ending(Fate.NEVER_AIRED, today));
            } else if (member.idleDays() >= limits.extinctionDays()
                    && !roster.leader(standings).orElseThrow().equals(member)) {
                left = left.replacing(member.ending(Fate.EXTINCT, today));
            }
        }
        return left;
    }

    /** Whether one more could be born now. */
    public boolean hasRoom(Roster roster) {
        return roster.living().size() < limits.mostLiving() || weakest(roster).isPresent();
    }

    /** With those that wait born, oldest first, as far as there is room. At the cap, each retires the weakest. */
    public Roster admitted(Roster roster) {
        Roster grown = roster;
        for (Member next : roster.with(Fate.WAITING)) {
            if (!hasRoom(grown)) {
                break;
            }
            if (grown.living().size() >= limits.mostLiving()) {
                grown = grown.replacing(displaced(weakest(grown).orElseThrow()));
            }
            grown = grown.replacing(next.bornOn(today));
        }
        return grown;
    }

    /** With a variant that has just been made waiting, or born if there is room. */
    public Roster joined(Roster roster, String id) {
        return admitted(new Roster(Stream.concat(roster.members().stream(), Stream.of(Member.waiting(id)))
                .toList()));
    }

    /** With that variant off the air. If that frees a place, whoever was displaced on the day of its birth waits for it. */
    public Roster reverted(Roster roster, String id) {
        Roster without = roster.map(member -> member.id().equals(id)
                ? member.ending(Fate.REVERTED, Objects.requireNonNullElse(member.ended(), today))
                : member);
        return roster.living().stream()
                .filter(child -> child.id().equals(id))
                .flatMap(child -> standings.ranked(roster.with(Fate.DISPLACED)).stream()
                        .filter(old -> Objects.equals(old.ended(), child.born())))
                .findFirst()
                .map(displaced -> without.replacing(displaced.ending(Fate.WAITING, null)))
                .orElse(without);
    }

    /** Never the leader, and never a newborn. */
    private Optional<Member> weakest(Roster roster) {
        return roster.ranked(standings).stream()
                .skip(1)
                .filter(member -> !standings.isNewborn(member))
                .reduce((_, weaker) -> weaker);
    }

    private Member displaced(Member member) {
        return member.ending(Fate.DISPLACED, today);
    }

    private Member checked(Member member, boolean present) {
        if (present) {
            return member.fate() == Fate.MISSING ? member.ending(Fate.WAITING, null) : member;
        }
        return member.lives() || member.fate() == Fate.WAITING ? member.ending(Fate.MISSING, today) : member;
    }
}
