package dev.bowerbird.harness.lab;

import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.dispatch.Dispatcher;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Who makes a channel's videos on one day.
 *
 * @param variants all of the folder, living or dead, with the channel's pins laid over them
 * @param dispatcher null on a channel other than the lab, which airs the leader alone
 * @param problems a sentence about each variant that cannot be read or has to wait
 */
public record Lineup(
        List<Variant> variants, Variant leader, @Nullable Dispatcher dispatcher, List<String> problems) {

    /** The variants for more of the day's slots, given those of the slots that it has. */
    public List<String> deal(List<String> given, int more, RandomGenerator random) {
        return dispatcher == null ? Collections.nCopies(more, leader.id()) : dispatcher.deal(given, more, random);
    }

    /** The leader stands in for one whose folder is gone. */
    public Variant variant(String id) {
        return variants.stream()
                .filter(variant -> variant.id().equals(id))
                .findFirst()
                .orElse(leader);
    }
}
