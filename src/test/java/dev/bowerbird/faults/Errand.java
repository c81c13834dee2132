package dev.bowerbird.faults;

import java.util.function.BooleanSupplier;

/**
 * A request to the API, and how to tell from the database what has become of it.
 *
 * @param stored whether the studio has taken it on, even if its answer never came
 * @param done whether all that follows from it has happened
 */
record Errand(Phase phase, String method, String path, String json, BooleanSupplier stored, BooleanSupplier done) {

    /** One that leaves nothing to do once it is stored. */
    static Errand of(Phase phase, String method, String path, String json, BooleanSupplier done) {
        return new Errand(phase, method, path, json, done, done);
    }
}
