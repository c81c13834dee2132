package dev.bowerbird.harness.lab;

import dev.bowerbird.harness.dispatch.Dispatcher;
import dev.bowerbird.harness.dispatch.Roster;
import dev.bowerbird.harness.dispatch.Standings;
import dev.bowerbird.harness.dispatch.Succession;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;

/**
 * The roster as it is stored.
 *
 * @param open the first day whose slots are not yet counted in it
 */
@RegisterForReflection
record Census(Roster roster, LocalDate open) {

    /**
     * Counts the days before the succession's own, and applies its rules.
     *
     * @param given the variants of each uncounted day's slots
     * @param present the variants in the folder, oldest first
     * @param evolving false while evolution is halted, when none is born and none retires
     */
    Census advanced(
            SortedMap<LocalDate, List<String>> given, List<String> present, Succession succession, boolean evolving) {
        Roster counted = after(roster, given.values(), succession.standings());
        Roster known = succession.reconciled(counted, present);
        LocalDate today = succession.today();
        return new Census(
                evolving ? succession.admitted(succession.culled(known)) : known, today.isAfter(open) ? today : open);
    }

    static Roster after(Roster roster, Collection<List<String>> days, Standings standings) {
        Roster counted = roster;
        for (List<String> slots : days) {
            counted = counted.living().isEmpty() ? counted : new Dispatcher(counted, standings).afterADay(slots);
        }
        return counted;
    }
}
