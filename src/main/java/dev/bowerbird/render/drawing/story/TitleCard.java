package dev.bowerbird.render.drawing.story;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Scenery;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.Locale;

/** The series' name over the first scene, with the volume, the episode, and a bead for each episode of the volume. */
public final class TitleCard implements Animation {
    private static final double NUMBER_Y = 440;
    private static final double BEAD_SPACING = 52;

    private final Drawing.StoryTitle title;
    private final Weather weather;
    private final Lettering number;
    private final Lettering series;

    public TitleCard(Drawing.StoryTitle title, Typesetter typesetter, Look look) {
        this.title = title;
        weather = new Weather(title.scene(), look.seed());
        int width = title.scene().scenery() == Scenery.ROOM ? Stage.CENTRED_WIDTH - 120 : Stage.CENTRED_WIDTH;
        number = typesetter.fit(title.number().toUpperCase(Locale.ROOT), 38, width - 60, 56);
        series = typesetter.fit(title.series(), 132, width, 300);
    }

    @Override
    public Rectangle bounds() {
        return Weather.BOUNDS;
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        weather.paint(graphics, seconds);
        double top = NUMBER_Y + (300 - series.height()) / 2 + 20;
        number.paint(graphics, Stage.CENTRE_X, top, Mood.LIGHT);
        series.paint(graphics, Stage.CENTRE_X, top + 44 + series.height() / 2, Color.WHITE);
        beads(graphics, top + series.height() + 92, seconds);
    }

    private void beads(Graphics2D graphics, double y, double seconds) {
        double left = Stage.CENTRE_X - BEAD_SPACING * (title.episodes() - 1) / 2;
        for (int episode = 1; episode <= title.episodes(); episode++) {
            double x = left + BEAD_SPACING * (episode - 1);
            double size = episode == title.episode() ? 11 + 7 * Ease.out(seconds / 0.8) : 11;
            Shape bead = Pen.polygon(x, y - size, x + size, y, x, y + size, x - size, y);
            if (episode <= title.episode()) {
                Pen.fill(graphics, bead, Mood.LIGHT);
            }
            Pen.draw(graphics, bead, Mood.LIGHT, Pen.round(2.5));
        }
    }
}
