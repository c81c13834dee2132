package dev.bowerbird.render.sound;

import java.util.List;

/** The music's gain over time: 1 while the voice speaks, higher in a long pause, and fading at the end. */
public final class Ducking {
    private static final double LIFT_DB = 6;

    /** The music stays down this long on each side of speech, so that it does not pump between sentences. */
    private static final double HOLD = 0.25;

    private static final double RAMP = 0.4;
    private static final double FADE_IN = 0.05;
    private static final double FADE_OUT = 0.8;

    private final List<Span> speech;
    private final double seconds;

    /** A stretch of speech, in seconds from the start of the video. */
    public record Span(double start, double end) {}

    Ducking(List<Span> speech, double seconds) {
        this.speech = speech;
        this.seconds = seconds;
    }

    /** For each step, on top of the gain that the music has under speech. */
    float[] gains(int steps, double levelDb) {
        float[] gains = new float[steps];
        double level = Levels.ratio(levelDb);
        int next = 0;
        for (int step = 0; step < steps; step++) {
            double time = step / (double) Pcm.STEPS_A_SECOND;
            while (next < speech.size() && speech.get(next).end() < time) {
                next++;
            }
            double ahead = next < speech.size() ? speech.get(next).start() - time : Double.MAX_VALUE;
            double behind = next > 0 ? time - speech.get(next - 1).end() : Double.MAX_VALUE;
            gains[step] = (float) (level * gain(time, Math.min(ahead, behind)));
        }
        return gains;
    }

    private double gain(double time, double fromSpeech) {
        double lift = speech.isEmpty() ? 0 : LIFT_DB * Math.clamp((fromSpeech - HOLD) / RAMP, 0, 1);
        double fade = Math.min(time / FADE_IN, (seconds - time) / Math.min(FADE_OUT, seconds / 4));
        return Math.pow(10, lift / 20) * Math.clamp(fade, 0, 1);
    }
}
