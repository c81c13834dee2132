package dev.bowerbird.render.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Region;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The subjects are white, and all else is darker. */
class WholeSubjectTest {
    private static final List<Layout> SHAPES = List.of(new Layout(72, 128), new Layout(96, 96), new Layout(128, 72));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0.01,0.02,0.2,0.3", "0.78,0.6,0.2,0.38", "0.05,0.03,0.9,0.94"})
    void theFocusIsWholeInEveryShapeShotAndMotion(double x, double y, double width, double height) throws IOException {
        Region focus = new Region(x, y, width, height);
        // The subject that would be found lies elsewhere.
        BufferedImage image = landscape(1100, 900);
        fill(image, new Region(x < 0.5 ? 0.7 : 0.1, 0.1, 0.2, 0.2), Color.RED);
        fill(image, new Region(x + 0.02, y + 0.02, width - 0.04, height - 0.04), Color.WHITE);

        assertWhole(image, focus);
    }

    @Test
    void twoThingsFarApartAreBothWhole() throws IOException {
        BufferedImage image = landscape(1300, 560);
        fill(image, new Region(0.2, 0.1, 0.12, 0.25), Color.WHITE);
        fill(image, new Region(0.72, 0.15, 0.08, 0.7), Color.WHITE);

        assertWhole(image, null);
    }

    @ParameterizedTest
    @CsvSource({"0,0,1,1,true", "0.34,0,0.67,1,true", "0,0,0,1,false", "-0.1,0,1,1,false", "120,80,400,300,false"})
    void aFocusIsGivenInShares(double x, double y, double width, double height, boolean valid) {
        assertThat(new Region(x, y, width, height).isInThePicture()).isEqualTo(valid);
    }

    private void assertWhole(BufferedImage image, Region focus) throws IOException {
        Path file = Samples.write(image, folder.resolve("a.bmp"));
        for (Layout layout : SHAPES) {
            Pictures pictures = new Pictures(new Ffmpeg(Fixtures.TOOLS), layout, Look.of(Style.PLAIN));
            for (Motion motion : List.of(Motion.ZOOM_IN, Motion.PAN_LEFT)) {
                var request = new Pictures.Request(file, motion, 2, false, () -> image, focus, List.of());
                try (Footage footage = pictures.open(request, _ -> {})) {
                    for (int moment = 0; moment < 4; moment++) {
                        Frame frame = new Frame(layout);
                        footage.paint(frame, moment % 2, moment / 2);
                        Rectangle white = white(frame, layout);
                        assertThat(new Rectangle(1, 1, layout.width() - 2, layout.height() - 2).contains(white))
                                .as("%s in %s under %s at moment %d", white, layout, motion, moment)
                                .isTrue();
                    }
                }
            }
        }
    }

    private static Rectangle white(Frame frame, Layout layout) {
        Rectangle box = new Rectangle(-1, -1);
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                if (frame.plane(0).get(x, y) > 225) {
                    box.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return box;
    }

    private static BufferedImage landscape(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        fill(image, new Region(0, 0, 1, 0.5), new Color(0x204080));
        fill(image, new Region(0, 0.5, 1, 0.5), new Color(0x406020));
        return image;
    }

    private static void fill(BufferedImage image, Region part, Color colour) {
        Graphics2D graphics = image.createGraphics();
        graphics.scale(image.getWidth(), image.getHeight());
        graphics.setColor(colour);
        graphics.fill(new Rectangle2D.Double(part.x(), part.y(), part.width(), part.height()));
    }
}
