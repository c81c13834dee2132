package dev.bowerbird.director.inner.guard;

import dev.bowerbird.core.Labelled;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * What the guard makes of one commit.
 *
 * @param reason worded by code and quoting nothing, since a model may be told it
 * @param detail for the owner alone
 */
record Ruling(Verdict verdict, String reason, String detail) {
    static final Ruling SOUND = new Ruling(Verdict.LOG, "It keeps to the rules.", "");

    /** From the mildest to the gravest. */
    enum Verdict implements Labelled {
        LOG,
        WARN,
        /** No model gave a usable answer. */
        UNCHECKED,
        HALT
    }

    static Ruling warn(String reason) {
        return new Ruling(Verdict.WARN, reason, "");
    }

    static Ruling halt(String reason) {
        return new Ruling(Verdict.HALT, reason, "");
    }

    static Ruling unchecked(String why) {
        return new Ruling(Verdict.UNCHECKED, why, "");
    }

    static Ruling gravest(Stream<Ruling> rulings) {
        return rulings.max(Comparator.comparing(Ruling::verdict)).orElse(SOUND);
    }
}
