package dev.bowerbird.core.switches;

import dev.bowerbird.core.WorkFailedException;

/** The kill switch is on. Work that meets this stops where it is, and is taken up again after a resume. */
public class HaltedException extends WorkFailedException {
    public HaltedException(Halt halt) {
        super(halt.sentence());
    }
}
