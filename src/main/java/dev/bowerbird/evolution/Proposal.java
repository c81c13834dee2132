package dev.bowerbird.evolution;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * What a mutator hands in: the files of one new variant, and its entry for the log. Nothing in it is trusted until the
 * merge gate has passed it.
 *
 * @param files without the log, to which the studio adds the entry itself
 */
@RegisterForReflection
public record Proposal(int format, Experiment experiment, List<File> files) {
    public static final int FORMAT = 1;

    /** The path begins with {@code variants/}, whether or not that folder is the root of its repository. */
    @RegisterForReflection
    public record File(String path, String text) {}

    public Proposal {
        files = List.copyOf(files);
    }

    public static Proposal of(Experiment experiment, List<File> files) {
        return new Proposal(FORMAT, experiment, files);
    }
}
