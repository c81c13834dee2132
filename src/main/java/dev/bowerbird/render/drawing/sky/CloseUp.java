package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.render.drawing.bodies.Points;
import dev.bowerbird.render.drawing.bodies.SteadyGlobe;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Noise;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The framing of a Moon that fills the stage, with stars behind and thin cloud drifting past. */
final class CloseUp {
    static final Rectangle BOUNDS = Stage.band(Stage.TOP - 10, Stage.BOTTOM + 10);

    private final Tag title;
    private final Twinkles twinkles;
    private final Sprite nearCloud;
    private final Sprite farCloud;

    CloseUp(@Nullable String label, SkyKit kit) {
        title = kit.title(label);
        twinkles = new Twinkles(BOUNDS, kit.look().seed());
        nearCloud = cloud(kit.look(), 1);
        farCloud = cloud(kit.look(), 0.75);
    }

    private static Sprite cloud(Look look, double size) {
        Noise noise = new Noise(look.seed());
        Color tint = Colours.mix(look.glow(), new Color(0xD8E2FF), 0.6);
        return Sprite.of(290 * size, 56 * size, (x, y) -> {
            double across = x / size;
            double down = y / size;
            double body = Ease.step(1, 0.1, Math.sqrt(across * across / (290 * 290) + down * down / (56 * 56)));
            double opacity = 0.6 * size * body * Ease.step(-0.45, 0.7, noise.rough(across / 170, down / 26, 4));
            return Pixels.premultiplied(tint.getRed(), tint.getGreen(), tint.getBlue(), opacity);
        });
    }

    double radius() {
        return (title.floor() - Stage.TOP) / 2;
    }

    double centreY() {
        return Stage.TOP + radius();
    }

    SteadyGlobe globe(Function<Points, SteadyGlobe.Shading> shading) {
        return new SteadyGlobe(Stage.CENTRE_X, centreY(), radius(), shading);
    }

    void paint(Graphics2D graphics, double seconds, SteadyGlobe moon) {
        twinkles.paint(graphics, seconds);
        moon.paint(graphics, seconds);
        nearCloud.stamp(graphics, drifted(170 + 30 * seconds), centreY() + 0.72 * radius());
        farCloud.stamp(graphics, drifted(900 + 15 * seconds), centreY() + 0.25 * radius());
        title.paintAtFoot(graphics);
    }

    private static double drifted(double x) {
        return (x + 300) % (Stage.WIDTH + 600) - 300;
    }
}
