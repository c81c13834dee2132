package dev.bowerbird.studio.length;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.production.scenes.Styling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Brings a quiz, a countdown or a meme to a length. A board is read and thought about, so its timers and pauses give
 * first, and the voice only when they are not enough.
 */
final class BoardFit {
    private static final int SHORTEST_TIMER = 2;
    private static final int LONGEST_TIMER = 6;
    private static final double LONGEST_HOLD = 2;
    private static final int MOST_TRIALS = 3;

    private final Storyboard original;
    private final int target;
    private final Function<Storyboard, Map<Integer, Double>> measure;

    BoardFit(Storyboard original, int target, Function<Storyboard, Map<Integer, Double>> measure) {
        this.original = original;
        this.target = target;
        this.measure = measure;
    }

    static boolean suits(Storyboard storyboard) {
        return storyboard.scenes().stream().anyMatch(scene -> scene.drawing() instanceof Drawing.Board);
    }

    LengthFit.Fitted fit() {
        boolean recorded = original.scenes().stream().anyMatch(scene -> scene.voiceover() != null);
        int rate = LengthFit.style(original).ttsRate();
        LengthFit.Fitted fitted = paused(original);
        for (int trial = 1; trial < MOST_TRIALS && !recorded; trial++) {
            int better = rateFor(fitted, rate);
            if (better == rate) {
                break;
            }
            rate = better;
            fitted = paused(LengthFit.atRate(original, rate));
        }
        return fitted;
    }

    /** With all timers alike, and what is still lacking shared among the scenes that have none. */
    private LengthFit.Fitted paused(Storyboard storyboard) {
        Map<Integer, Double> seconds = new HashMap<>(measure.apply(storyboard));
        List<Scene> scenes = new ArrayList<>(storyboard.scenes());
        long timers = scenes.stream().filter(scene -> scene.timerSeconds() > 0).count();
        long more = timers == 0 ? 0 : Math.round((target - LengthFit.total(seconds)) / timers);
        for (int index = 0; index < scenes.size(); index++) {
            Scene scene = scenes.get(index);
            if (scene.drawing() instanceof Drawing.Quiz quiz && !quiz.revealed()) {
                int timer = Math.clamp(quiz.timerSeconds() + more, SHORTEST_TIMER, LONGEST_TIMER);
                scenes.set(index, scene.withDrawing(quiz.withTimer(timer)));
                seconds.computeIfPresent(index + 1, (_, length) -> length + timer - quiz.timerSeconds());
            }
        }
        double hold = (target - LengthFit.total(seconds)) / Math.max(1, seconds.size() - timers);
        return LengthFit.held(
                storyboard.withScenes(scenes),
                seconds,
                Math.clamp(hold, 0, LONGEST_HOLD),
                scene -> scene.timerSeconds() == 0);
    }

    /** The rate that brings the length just inside the tolerance. Only speech follows it, so it must move by more. */
    private int rateFor(LengthFit.Fitted fitted, int rate) {
        double lacking = target - fitted.seconds();
        if (Math.abs(lacking) <= LengthFit.INSIDE * target) {
            return rate;
        }
        double speech = 60.0 * LengthFit.words(original) / Styling.WORDS_A_MINUTE * 100 / (100 + rate);
        double wanted = Math.max(1, speech + lacking - Math.signum(lacking) * LengthFit.INSIDE / 2 * target);
        long better = Math.round((100 + rate) * speech / wanted - 100);
        return Math.clamp(better, LengthFit.STRAINED.slowest(), LengthFit.STRAINED.fastest());
    }
}
