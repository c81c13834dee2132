package dev.bowerbird.render.drawing.story;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.look.Colours;
import java.awt.Color;
import java.util.List;

/** The light of a story's scene. It runs from a mild dawn through dusk to a red storm as the tension rises. */
record Mood(Color zenith, Color sky, Color horizon, Color ground) {
    /** Of lamps, windows and emblems. */
    static final Color LIGHT = new Color(0xFFE9B8);

    private static final List<Mood> RISING = List.of(
            new Mood(0x12405E, 0x2F8A94, 0xFFD9A0, 0x07202B),
            new Mood(0x151B4F, 0x4B4A9C, 0xFFAE8A, 0x0A0D2A),
            new Mood(0x1B0F3A, 0x6B2A6E, 0xFF7F5E, 0x0F0720),
            new Mood(0x0D0610, 0x5E0F22, 0xFF5226, 0x0B0308));

    private Mood(int zenith, int sky, int horizon, int ground) {
        this(new Color(zenith), new Color(sky), new Color(horizon), new Color(ground));
    }

    static Mood at(double tension) {
        double place = Ease.unit(tension) * (RISING.size() - 1);
        int below = Math.min((int) place, RISING.size() - 2);
        Mood from = RISING.get(below);
        Mood to = RISING.get(below + 1);
        double share = place - below;
        return new Mood(
                Colours.mix(from.zenith, to.zenith, share),
                Colours.mix(from.sky, to.sky, share),
                Colours.mix(from.horizon, to.horizon, share),
                Colours.mix(from.ground, to.ground, share));
    }

    Mood sandy() {
        return new Mood(
                zenith,
                Colours.mix(sky, new Color(0xC8683A), 0.6),
                horizon,
                Colours.mix(ground, new Color(0x3A1408), 0.6));
    }

    /** Land is hazy at 0, far away, and dark at 1, underfoot. */
    Color land(double nearness) {
        return Colours.mix(Colours.mix(sky, horizon, 0.28), ground, 0.12 + 0.88 * nearness);
    }

    /** Lies in the valleys, and sets each layer off from the next. */
    Color mist(double nearness) {
        return Colours.mix(land(nearness), Colours.mix(sky, horizon, 0.5), 0.5);
    }
}
