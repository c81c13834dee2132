package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.MoonSurface;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Tag;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;

/** The Moon closing on a bright point of light, which is ringed and named. */
public final class NeighbourScene implements Animation {
    private static final double MOON_RADIUS = 190;
    private static final double MOON_X = 350;
    private static final Color STARLIGHT = new Color(0xFFF1D6);

    private final SkyKit kit;
    private final Diagram diagram;
    private final double sceneSeconds;
    private final Tag name;
    private final Decal moon;
    private final Sprite shine = Sprite.glow(STARLIGHT, 8, 110, 0.9);

    public NeighbourScene(Drawing.MoonAndNeighbour pair, double sceneSeconds, SkyKit kit) {
        this.kit = kit;
        this.sceneSeconds = sceneSeconds;
        diagram = new Diagram(pair.label(), kit);
        name = kit.tag(pair.name(), 220);
        double roll = pair.southern() ? Math.PI : 0;
        Vector sun = MoonSurface.sunAt(SkyKit.angle("phase", pair.phase()), roll);
        double moonY = diagram.centreY() + 40;
        moon = new Decal(bounds(), graphics -> {
            Sprite.glow(new Color(0xB8CCF5), 150, 340, 0.36 + 0.19 * sun.z()).stamp(graphics, MOON_X, moonY);
            diagram.paintBody(graphics, MOON_X, moonY, MOON_RADIUS, kit.bodies().moon(sun, roll, MOON_RADIUS));
            diagram.paintInFront(graphics);
        });
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(0, diagram.centreY() - 310, 920, 700);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        moon.lay(graphics);
        double pointX = Ease.between(770, 700, Ease.unit(seconds / sceneSeconds));

        double pointY = diagram.centreY() - 130;
        shine.stamp(graphics, pointX, pointY);
        Pen.fill(graphics, Twinkles.sparkle(pointX, pointY, 44 + 5 * Math.sin(2.4 * seconds)), STARLIGHT);
        Pen.fill(graphics, Pen.circle(pointX, pointY, 11), Color.WHITE);
        double ring = 66;
        double spacing = Math.TAU * ring / 14;
        Pen.draw(
                graphics,
                Pen.circle(pointX, pointY, ring),
                kit.look().accent(),
                Pen.dashed(5, 0.5 * spacing, 0.5 * spacing, 26 * seconds));
        name.paint(graphics, pointX, pointY + ring + 22 + name.height() / 2);
    }
}
