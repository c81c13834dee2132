package dev.bowerbird.production.scenes;

import dev.bowerbird.core.Words;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Style;
import java.util.List;

/** Turns a genome's families into one video's concrete style. */
public final class Styling {
    public static final int WORDS_A_MINUTE = 175;

    // Estimates of length keep clear of the release gate's 15 and 60 seconds.
    private static final double SHORTEST_SECONDS = 16;
    private static final double LONGEST_SECONDS = 52;

    private Styling() {}

    public static int targetWords(Genome genome) {
        double speed = 1 + genome.get(Genes.TTS_RATE) / 100;
        return (int) Math.round(genome.get(Genes.TARGET_SECONDS) * speed * WORDS_A_MINUTE / 60);
    }

    /** The words that fill these seconds at the normal pace, which leaves the most room to speak slower or faster. */
    public static int wordsFor(int seconds) {
        return (int) Math.round(seconds * WORDS_A_MINUTE / 60.0);
    }

    static Style style(Genome genome, Draft draft, Slot slot, long seed) {
        return new Style(
                palette(genome.get(Genes.PALETTE), slot),
                genome.get(Genes.CAPTION_STYLE),
                genome.get(Genes.TRANSITION),
                rate(genome, draft),
                genome.get(Genes.SECONDS_PER_IMAGE),
                -genome.get(Genes.MUSIC_LEVEL),
                genome.get(Genes.FLASH_FRAME),
                seed,
                true);
    }

    static Motion motion(Genome genome, long seed, int sceneIndex) {
        List<Motion> family = switch (genome.get(Genes.MOTION)) {
            case ZOOM -> List.of(Motion.ZOOM_IN, Motion.ZOOM_OUT);
            case PAN -> List.of(Motion.PAN_LEFT, Motion.PAN_RIGHT);
            case MIXED -> List.of(Motion.ZOOM_IN, Motion.PAN_LEFT, Motion.ZOOM_OUT, Motion.PAN_RIGHT);
        };
        return family.get(Math.floorMod(seed + sceneIndex, family.size()));
    }

    /** The line's share of the shortest allowed video. It only takes effect when speech is quicker than estimated. */
    static double leastSeconds(Line line, Draft draft) {
        return Math.round(100 * (SHORTEST_SECONDS - 0.5) * words(line) / words(draft)) / 100.0;
    }

    /** The gene's rate, unless the script would then be too short or too long for a Short. */
    private static int rate(Genome genome, Draft draft) {
        double normalSeconds = 60.0 * words(draft) / WORDS_A_MINUTE;
        double slowest = 100 * (normalSeconds / LONGEST_SECONDS - 1);
        double fastest = Math.max(0, 100 * (normalSeconds / SHORTEST_SECONDS - 1));
        return (int) Math.round(Math.clamp(genome.get(Genes.TTS_RATE), slowest, fastest));
    }

    private static Style.Palette palette(Genes.Palette gene, Slot slot) {
        Style.Palette[] all = Style.Palette.values();
        return switch (gene) {
            case MIDNIGHT -> Style.Palette.MIDNIGHT;
            case EMBER -> Style.Palette.EMBER;
            case AURORA -> Style.Palette.AURORA;
            case ORCHID -> Style.Palette.ORCHID;
            case ROTATING -> all[Math.floorMod(slot.date().toEpochDay() + slot.index(), all.length)];
        };
    }

    private static int words(Draft draft) {
        return draft.lines().stream().mapToInt(Styling::words).sum();
    }

    private static int words(Line line) {
        return Math.max(1, Words.count(line.text()));
    }
}
