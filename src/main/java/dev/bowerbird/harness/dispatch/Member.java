package dev.bowerbird.harness.dispatch;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A variant's place in the population.
 *
 * @param born the day on which it began to live; null if it never has
 * @param credit the slots that it is owed, or with a minus sign owes, while variants outnumber slots
 * @param days those of its life on which any slot was given out
 * @param idleDays how many of the latest of those gave it none
 */
@RegisterForReflection
public record Member(
        String id,
        Fate fate,
        @Nullable LocalDate born,
        @Nullable LocalDate ended,
        double credit,
        int days,
        int idleDays) {

    static Member waiting(String id) {
        return new Member(id, Fate.WAITING, null, null, 0, 0, 0);
    }

    public boolean lives() {
        return fate == Fate.LIVING;
    }

    Member bornOn(LocalDate day) {
        return new Member(id, Fate.LIVING, Objects.requireNonNullElse(born, day), null, 0, 0, 0);
    }

    Member ending(Fate why, @Nullable LocalDate day) {
        return new Member(id, why, born, day, 0, days, idleDays);
    }

    Member afterADay(int slots, double owed) {
        return new Member(id, fate, born, ended, owed, days + 1, slots == 0 ? idleDays + 1 : 0);
    }
}
