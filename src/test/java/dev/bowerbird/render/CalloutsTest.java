package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Region;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.picture.Footage;
import dev.bowerbird.render.picture.Pictures;
import dev.bowerbird.render.text.TimedWord;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalloutsTest {
    private static final Layout LAYOUT = new Layout(270, 480);
    private static final Look LOOK = Look.of(Style.PLAIN);
    private static final Typeface TYPEFACE =
            new Typeface(Tools.fromEnvironment().fonts());
    private static final List<TimedWord> WORDS = List.of(new TimedWord("The", 0, 1), new TimedWord("lamp's", 1, 2));

    @TempDir
    Path folder;

    /** A grey picture with one white lamp in it. */
    private Footage footage(Overlay.Callout callout, double x, double y, Motion motion) throws IOException {
        BufferedImage image = new BufferedImage(900, 600, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setPaint(new GradientPaint(0, 0, Color.BLACK, 900, 600, Color.GRAY));
        graphics.fillRect(0, 0, 900, 600);
        graphics.setColor(Color.WHITE);
        graphics.fillRect((int) Math.round(900 * x) - 8, (int) Math.round(600 * y) - 8, 16, 16);
        Path file = folder.resolve("lamp.png");
        ImageIO.write(image, "png", file.toFile());
        return new Pictures(new Ffmpeg(Tools.fromEnvironment()), LAYOUT, LOOK)
                .open(new Pictures.Request(file, motion, 3, true, () -> image, null, List.of(callout)), _ -> {});
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0.95, PAN_LEFT", "0.9, 0.1, PAN_RIGHT", "0.5, 0.6, ZOOM_IN"})
    void theArrowFollowsItsPlaceWhichStaysClearOfTheText(double x, double y, Motion motion) throws IOException {
        Overlay.Callout callout = new Overlay.Callout("Lamp", new Region(x, y, 0, 0), null);
        Frame frame = new Frame(LAYOUT);
        try (Footage footage = footage(callout, x, y, motion)) {
            for (int shot = 0; shot < 2; shot++) {
                for (double progress : new double[] {0, 0.37, 1}) {
                    footage.paint(frame, progress, shot);
                    Rectangle2D place =
                            footage.where(callout.at(), progress, shot).orElseThrow();

                    assertThat(lamp(frame).distance(place.getX(), place.getY())).isLessThan(0.3);
                    assertThat(LAYOUT.toPixels(new Rectangle(40, 410, 1000, 590))
                                    .contains(lamp(frame)))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void itArrivesWithItsWordAndStaysBetweenHeadlineAndCaptions() throws IOException {
        Overlay.Callout callout =
                new Overlay.Callout("A lamp with a very long name indeed", new Region(0.9, 0.9, 0, 0), "lamp");
        try (Footage footage = footage(callout, 0.9, 0.9, Motion.PAN_LEFT)) {
            Callouts callouts = new Callouts(List.of(callout), WORDS, footage, LAYOUT, TYPEFACE, LOOK);

            assertThat(painted(callouts, 0.85).isEmpty()).isTrue();
            assertThat(painted(callouts, 1.05).isEmpty()).isFalse();
            assertThat(painted(callouts, 3)).matches(LAYOUT.toPixels(new Rectangle(44, 386, 1000, 638))::contains);
        }
    }

    @Test
    void aSubjectThatOnlyStandsOutIsNotPointedAt() throws IOException {
        try (Footage footage = footage(new Overlay.Callout("Lamp", null, null), 0.5, 0.5, Motion.NONE)) {
            assertThat(footage.where(null, 0, 0)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "overlays": [{"type": "callout", "text": "A", "at": {"x": 40, "y": 25}}] | outside the picture
            "overlays": [{"type": "callout"}] | length of a callout
            "drawing": {"type": "timeline", "events": [{"at": 9, "shown": "a"}, {"at": 1, "shown": "b"}]} | event 2
            "drawing": {"type": "chart", "line": true, "points": [{"name": "a", "shown": "1"}, {"name": "b", "shown": "2"}]} | point 1
            "drawing": {"type": "shares", "parts": [{"name": "a", "value": 140, "shown": "140%"}]} | sum of the percentages
            """)
    void whatCannotBeShownIsRefusedBeforeAnyWork(String fields, String cause) throws IOException {
        Path file =
                Files.writeString(folder.resolve("board.json"), "{\"scenes\": [{\"say\": \"Hi.\", " + fields + "}]}");

        assertThatThrownBy(() -> StoryboardFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private static Rectangle painted(Callouts callouts, double seconds) {
        Frame frame = new Frame(LAYOUT);
        callouts.paint(frame, seconds, seconds / 3, 0);
        Rectangle extent = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < LAYOUT.width() * LAYOUT.height(); i++) {
            if ((frame.plane(0).samples()[i] & 255) > 60) {
                extent.add(i % LAYOUT.width(), i / LAYOUT.width());
            }
        }
        return extent;
    }

    /** The centre of what is brighter than the grey. */
    private static Point2D lamp(Frame frame) {
        double weight = 0;
        double x = 0;
        double y = 0;
        for (int i = 0; i < LAYOUT.width() * LAYOUT.height(); i++) {
            double light = Math.max(0, (frame.plane(0).samples()[i] & 255) - 150);
            weight += light;
            x += light * (i % LAYOUT.width() + 0.5);
            y += light * (Math.floorDiv(i, LAYOUT.width()) + 0.5);
        }
        return new Point2D.Double(x / weight, y / weight);
    }
}
