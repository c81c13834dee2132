package dev.bowerbird.render.drawing.story;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Emblem;
import dev.bowerbird.item.Scenery;
import dev.bowerbird.render.drawing.backdrop.Backdrops;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;

/** Paints a story's scene as layers of cut paper under a sky that follows the tension. */
public final class StoryBackdrop {
    static final int HORIZON = 1010;

    private static final int STARS = 130;
    private static final int FOREGROUND = 1600;

    private final Drawing.StoryScene scene;
    private final Mood mood;
    private final RandomGenerator random;
    private final BufferedImage image = new BufferedImage(Stage.WIDTH, Stage.HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D graphics = Pen.on(image);
    private final Layers layers;

    private StoryBackdrop(Drawing.StoryScene scene, long seed) {
        this.scene = scene;
        mood = moodOf(scene);
        random = new SplittableRandom(seed);
        layers = new Layers(graphics, mood, scene.tension(), seed);
    }

    /** A title card leaves the sky free for its words. */
    public static BufferedImage of(Drawing.StoryScene scene, boolean titled, Look look, int sceneIndex) {
        return new StoryBackdrop(scene, look.seed() * 1013 + sceneIndex).paint(titled);
    }

    static Mood moodOf(Drawing.StoryScene scene) {
        return scene.scenery() == Scenery.DESERT ? Mood.at(scene.tension()).sandy() : Mood.at(scene.tension());
    }

    static double stature(int person) {
        return person == 0 ? 1 : person == 1 ? 1.14 : 0.86;
    }

    private BufferedImage paint(boolean titled) {
        sky();
        clouds(titled ? 330 : 860);
        if (!titled && scene.emblem() == Emblem.NONE) {
            sun();
        }
        layers.paint(scene.scenery());
        if (scene.scenery() == Scenery.ROOM) {
            Room.paint(graphics, mood, FOREGROUND);
            people(_ -> FOREGROUND + 60, 1.25);
        } else {
            DoubleUnaryOperator ground = layers.foreground(FOREGROUND, scene.scenery());
            people(ground, 1);
            Pen.fill(graphics, Pen.closedAt(Pen.across(ground), Stage.HEIGHT), mood.ground());
        }
        graphics.dispose();
        return Backdrops.grained(image);
    }

    private void sky() {
        Paint light = new LinearGradientPaint(
                0, 0, 0, HORIZON, new float[] {0, 0.62f, 1}, new Color[] {mood.zenith(), mood.sky(), mood.horizon()});
        Pen.fill(graphics, Stage.band(0, Stage.HEIGHT), light);
        for (int star = 0; star < STARS; star++) {
            double y = random.nextDouble(700);
            double brightness = random.nextDouble(0.25, 0.9) * (1 - y / 700) * (1 - 0.7 * scene.tension());
            Shape dot = Pen.circle(random.nextDouble(Stage.WIDTH), y, random.nextDouble(1, 2.8));
            Pen.fill(graphics, dot, Colours.faded(Color.WHITE, brightness));
        }
    }

    /** It sinks and swells as things get worse. */
    private void sun() {
        double x = Stage.CENTRE_X + (scene.scenery() == Scenery.ROOM ? 0 : random.nextDouble(-170, 170));
        double y = Ease.between(620, 790, scene.tension());
        double radius = Ease.between(95, 175, scene.tension());
        Sprite.glow(mood.horizon(), radius, radius * 3.2, 0.75).stamp(graphics, x, y);
        Color low = Colours.mix(Mood.LIGHT, mood.horizon(), 0.75);
        Pen.fill(graphics, Pen.circle(x, y, radius), Pen.gradient(0, y - radius, Mood.LIGHT, 0, y + radius, low));
    }

    /** Thin and bright in calm weather; heavy and dark in a storm. */
    private void clouds(double lowest) {
        double storm = Ease.step(0.35, 0.9, scene.tension());
        Color colour = Colours.mix(Colours.faded(mood.horizon(), 0.2), Colours.faded(mood.zenith(), 0.55), storm);
        for (int cloud = 0; cloud < 5 + 6 * storm; cloud++) {
            double x = random.nextDouble(-200, Stage.WIDTH - 100);
            double y = random.nextDouble(80, lowest);
            double height = random.nextDouble(14, 26) * (1 + storm);
            Area bars = new Area();
            for (int bar = 0; bar < 3; bar++) {
                double left = x + random.nextDouble(160);
                bars.add(new Area(new RoundRectangle2D.Double(
                        left, y + bar * (height - 1), random.nextDouble(160, 380), height, height, height)));
            }
            Pen.fill(graphics, bars, colour);
        }
    }

    private void people(DoubleUnaryOperator ground, double scale) {
        double first = random.nextDouble(400, 480) - 60 * (scene.people() - 1);
        for (int person = 0; person < scene.people(); person++) {
            double x = first + 150 * scale * person;
            AffineTransform place = AffineTransform.getTranslateInstance(x, ground.applyAsDouble(x) + 8);
            double size = scale * stature(person);
            place.scale(size, size);
            Shape figure = place.createTransformedShape(Silhouettes.person(scene.tension(), person));
            Pen.draw(graphics, figure, Colours.faded(mood.horizon(), 0.55), Pen.round(4));
            Pen.fill(graphics, figure, mood.ground());
        }
    }
}
