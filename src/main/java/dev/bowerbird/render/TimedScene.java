package dev.bowerbird.render;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Scene;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.text.Phrase;
import dev.bowerbird.render.text.TimedWord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A scene in its place in the video.
 *
 * @param number counted from 1, as in the storyboard
 */
record TimedScene(int number, Scene scene, int firstFrame, int frames, List<Phrase> phrases) {
    /** A cut moves this far, at most, to fall where the caption changes. */
    private static final double SNAP = 0.6;

    private static final double SHORTEST_SHOT = 0.8;

    double start() {
        return firstFrame / (double) Layout.FRAMES_PER_SECOND;
    }

    double seconds() {
        return frames / (double) Layout.FRAMES_PER_SECOND;
    }

    List<Cue> cues() {
        return phrases.stream().flatMap(phrase -> phrase.cues().stream()).toList();
    }

    /** The phrases that are shown as captions. */
    List<Phrase> captioned() {
        boolean drawingShowsThem = switch (scene.drawing()) {
            case Drawing.Kinetic _, Drawing.Meme _ -> true;
            case Drawing.Quiz quiz -> !quiz.revealed() || scene.say().equals(quiz.spokenAnswer());
            case null, default -> false;
        };
        return drawingShowsThem ? List.of() : phrases;
    }

    List<TimedWord> words() {
        return cues().stream()
                .map(cue -> new TimedWord(cue.word().shown(), cue.start(), cue.end()))
                .toList();
    }

    /** When to cut to another framing, so that none is held longer than the limit. */
    List<Double> cuts(double longestShot) {
        int shots = (int) Math.min(Math.ceil(seconds() / longestShot - 1e-9), seconds() / SHORTEST_SHOT);
        List<Double> cuts = new ArrayList<>();
        double previous = 0;
        for (int left = shots; left > 1; left--) {
            double even = previous + (seconds() - previous) / left;
            double earliest = Math.max(previous + SHORTEST_SHOT, seconds() - (left - 1) * longestShot);
            double latest = Math.min(previous + longestShot, seconds() - (left - 1) * SHORTEST_SHOT);
            previous = phrases.stream()
                    .map(Phrase::start)
                    .filter(time -> time >= earliest && time <= latest && Math.abs(time - even) <= SNAP)
                    .min(Comparator.comparingDouble(time -> Math.abs(time - even)))
                    .orElse(even);
            cuts.add(previous);
        }
        return cuts;
    }
}
