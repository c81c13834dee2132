package dev.bowerbird.studio.length;

import dev.bowerbird.core.Words;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.production.scenes.Styling;
import dev.bowerbird.render.frame.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Brings a storyboard to a length by its speech rate and by holding its scenes. No word is added or cut. */
final class LengthFit {
    /**
     * How far the delivery may bend.
     *
     * @param slowest in percent of 175 words a minute, as is {@code fastest}
     * @param longestHold the seconds for which a scene may stay after its speech
     */
    record Leeway(int slowest, int fastest, double longestHold) {}

    /** From 160 to 200 words a minute. */
    private static final Leeway NATURAL = new Leeway(-9, 14, 0.5);

    /** From 150 to 210, for when nothing else meets the length. */
    static final Leeway STRAINED = new Leeway(-14, 20, 1.2);

    /** Straining ends a little inside the tolerance, since the length at another rate is only foreseen. */
    static final double INSIDE = 0.75 * VideoSpec.TOLERANCE;

    private static final int MOST_TRIALS = 3;

    /** The storyboard, and how long its video will be. */
    record Fitted(Storyboard storyboard, double seconds) {}

    private final Storyboard original;
    private final int target;
    private final Function<Storyboard, Map<Integer, Double>> measure;

    /** @param measure speaks a storyboard, and gives the seconds of each scene by its number */
    LengthFit(Storyboard original, int target, Function<Storyboard, Map<Integer, Double>> measure) {
        this.original = original;
        this.target = target;
        this.measure = measure;
    }

    Fitted fit() {
        if (BoardFit.suits(original)) {
            return new BoardFit(original, target, measure).fit();
        }
        int rate = style(original).ttsRate();
        Map<Integer, Double> scenes = measure.apply(original);
        boolean recorded = original.scenes().stream().anyMatch(scene -> scene.voiceover() != null);
        for (int trial = 1; trial < MOST_TRIALS && !recorded; trial++) {
            int better = rateFor(scenes, rate);
            if (better == rate || (isNatural(rate) && Math.abs(total(scenes) - target) <= INSIDE / 2 * target)) {
                break;
            }
            rate = better;
            scenes = measure.apply(atRate(original, rate));
        }
        return held(atRate(original, rate), scenes);
    }

    /** The storyboard at a natural rate that should come near the length, judged by its words alone. */
    static Storyboard estimated(Storyboard storyboard, int target) {
        long rate = BoardFit.suits(storyboard)
                ? 0
                : Math.round(100 * (60.0 * words(storyboard) / Styling.WORDS_A_MINUTE / target - 1));
        return atRate(storyboard, Math.clamp(rate, NATURAL.slowest(), NATURAL.fastest()));
    }

    static int words(Storyboard storyboard) {
        return storyboard.scenes().stream()
                .mapToInt(scene -> Words.count(scene.say()))
                .sum();
    }

    static Storyboard atRate(Storyboard storyboard, int rate) {
        return storyboard.withStyle(style(storyboard).atRate(rate));
    }

    /** The rate nearest to the length within the natural range, or beyond it by as little as meets the length. */
    private int rateFor(Map<Integer, Double> scenes, int spokenAt) {
        ToDoubleFunction<Integer> lengthAt = rate -> total(scenes) * (100.0 + spokenAt) / (100.0 + rate);
        int rate = IntStream.rangeClosed(NATURAL.slowest(), NATURAL.fastest())
                .boxed()
                .min(Comparator.comparingDouble(each -> Math.abs(lengthAt.applyAsDouble(each) - target)))
                .orElseThrow();
        double holds = scenes.size() * NATURAL.longestHold();
        while (rate > STRAINED.slowest() && lengthAt.applyAsDouble(rate) + holds < (1 - INSIDE) * target) {
            rate--;
        }
        while (rate < STRAINED.fastest() && lengthAt.applyAsDouble(rate) > (1 + INSIDE) * target) {
            rate++;
        }
        return rate;
    }

    private Fitted held(Storyboard storyboard, Map<Integer, Double> spoken) {
        double lacking = target - total(spoken);
        double needed = (lacking - INSIDE * target) / spoken.size();
        double hold = Math.max(
                Math.clamp(lacking / spoken.size(), 0, NATURAL.longestHold()),
                Math.min(needed, STRAINED.longestHold()));
        return held(storyboard, spoken, hold, _ -> true);
    }

    /** With some of its scenes staying for so many seconds longer. */
    static Fitted held(Storyboard storyboard, Map<Integer, Double> spoken, double hold, Predicate<Scene> staying) {
        int frames = (int) Math.round(hold * Layout.FRAMES_PER_SECOND);
        if (frames == 0) {
            return new Fitted(storyboard, total(spoken));
        }
        double added = frames / (double) Layout.FRAMES_PER_SECOND;
        List<Scene> scenes = new ArrayList<>(storyboard.scenes());
        List<Integer> numbers = spoken.keySet().stream()
                .filter(number -> staying.test(scenes.get(number - 1)))
                .toList();
        for (int number : numbers) {
            Scene scene = scenes.get(number - 1);
            double least = Objects.requireNonNull(spoken.get(number)) + added - scene.timerSeconds();
            // Rounded down, since the renderer rounds up to a whole frame.
            scenes.set(number - 1, scene.withSeconds(Math.floor(100 * least) / 100));
        }
        return new Fitted(storyboard.withScenes(scenes), total(spoken) + added * numbers.size());
    }

    private static boolean isNatural(int rate) {
        return rate >= NATURAL.slowest() && rate <= NATURAL.fastest();
    }

    static Style style(Storyboard storyboard) {
        return Objects.requireNonNullElse(storyboard.style(), Style.PLAIN);
    }

    static double total(Map<Integer, Double> scenes) {
        return scenes.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}
