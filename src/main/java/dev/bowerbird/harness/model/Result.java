package dev.bowerbird.harness.model;

import dev.bowerbird.harness.Fitness;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One scored video, as the gene model learns from it.
 *
 * @param day on which it went public, on any count of days
 * @param views null when they are not known
 */
public record Result(
        long day,
        Map<String, String> genes,
        String category,
        double fitness,
        @Nullable Long views,
        Circumstances circumstances) {

    /**
     * What moves a video's figures and is not its genome's doing.
     *
     * @param ageDays how much of its life the figures cover
     */
    public record Circumstances(boolean apvFromExport, boolean vsaFromExport, int ageDays, boolean edited) {
        public static final Circumstances USUAL = new Circumstances(false, false, Fitness.LEASH_DAYS, false);
    }
}
