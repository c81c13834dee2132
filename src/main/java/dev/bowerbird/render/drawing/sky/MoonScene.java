package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.MoonSurface;
import dev.bowerbird.render.drawing.bodies.SteadyGlobe;
import dev.bowerbird.render.drawing.canvas.Animation;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.DoubleFunction;

/** The Moon from the ground, passing from one phase to another. */
public final class MoonScene implements Animation {
    private final CloseUp closeUp;
    private final SteadyGlobe globe;

    public MoonScene(Drawing.Moon moon, double sceneSeconds, SkyKit kit) {
        closeUp = new CloseUp(moon.label(), kit);
        double toPhase = SkyKit.angle("toPhase", moon.toPhase());
        // More than a month in one scene would only flicker.
        double sweep = Math.clamp(moon.toPhase() - SkyKit.finite("fromPhase", moon.fromPhase()), -360, 360);
        double roll = moon.southern() ? Math.PI : 0;
        DoubleFunction<MoonSurface> atTime = seconds -> {
            double phase = toPhase - sweep * (1 - SkyKit.journey(seconds, sceneSeconds));
            return kit.bodies().moon(MoonSurface.sunAt(phase, roll), roll, closeUp.radius());
        };
        globe = closeUp.globe(points -> atTime.apply(0).relit(points, atTime));
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(CloseUp.BOUNDS);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        closeUp.paint(graphics, seconds, globe);
    }
}
