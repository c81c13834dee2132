package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.BrandColours;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.Typeface;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrandedFrameTest {
    private static final int MAGENTA = 0xFFFF00FF;
    private static final String HEADLINE =
            "A headline that is long enough to take all of the room that there is for it";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"216x384", "216x216", "384x216"})
    void theLogoIsInsideTheSafeZoneAndClearOfTheHeadlineButNotInTheHook(String size) throws IOException {
        Storyboard storyboard = storyboard(size, new Brand(null, "#00ff00", null, logo(MAGENTA), null, null));
        Layout layout = StoryboardRules.layout(storyboard);
        BufferedImage second = still(storyboard, 2).image();

        Rectangle logo = extent(second, c -> c.getRed() > 200 && c.getGreen() < 70 && c.getBlue() > 200);
        Rectangle text = extent(
                second.getSubimage(0, 0, second.getWidth(), logo.y + logo.height),
                c -> c.getGreen() > c.getRed() + 60 && c.getGreen() > c.getBlue() + 60);

        assertThat(logo.height).isGreaterThan(14);
        assertThat(text.width).isGreaterThan(80);
        assertThat(logo.intersects(text)).isFalse();
        Rectangle2D seen = layout.visible();
        double right = layout.upright() ? 888 : seen.getMaxX() - 44;
        double left = seen.getMinX() + 44;
        assertThat(layout.toPixels(new Rectangle2D.Double(left, 284, right - left, 964))
                        .contains(logo))
                .isTrue();
        assertThat(extent(still(storyboard, 1).image(), c -> c.getRed() > 200 && c.getGreen() < 70)
                        .isEmpty())
                .isTrue();
    }

    @Test
    void aWideVideoHasItsCaptionsLowAndCentred() throws IOException {
        BufferedImage frame = still(storyboard("384x216", Brand.NONE), 1).image();

        Rectangle captions = extent(frame, c -> c.getRed() > 225 && c.getGreen() > 170);

        assertThat(captions.getMinY()).isGreaterThan(0.8 * 216);
        assertThat(captions.getMaxY()).isLessThan(0.95 * 216);
        assertThat(captions.getCenterX()).isCloseTo(192, within(3.0));
    }

    @Test
    void aSunAtTheStagesEdgeIsWholeInAWideVideo() throws IOException {
        Scene tides = new Scene("", null, null, 1.0, new Drawing.Tides(0, null), List.of());
        BufferedImage frame = still(storyboard("384x216", Brand.NONE).withScenes(List.of(tides)), 1)
                .image();

        Rectangle sun = extent(frame.getSubimage(0, 0, 125, 216), c -> c.getRed() > 240 && c.getGreen() > 190);

        assertThat(sun.width).isGreaterThan(60).isCloseTo(sun.height, within(3));
    }

    @Test
    void filesThatCannotBeUsedAreLeftOutWithANote() throws IOException {
        Files.writeString(folder.resolve("font.ttf"), "not a font");
        Brand brand = new Brand("font.ttf", null, null, logo(0), null, null);

        assertThat(still(storyboard("72x128", brand), 2).notes())
                .anyMatch(note -> note.contains("font.ttf was left out: it is not a TrueType"))
                .anyMatch(note -> note.contains("logo.png was left out: it is wholly transparent"));
    }

    @Test
    void aBrandsFontIsUsedAndTheStudiosFillsItsGaps() throws IOException {
        Path fonts = Fixtures.TOOLS.fonts();
        Typeface own = Typeface.withOwn(fonts.resolve("NotoSans-VF.ttf"), fonts, Locale.ENGLISH);
        Typeface usual = new Typeface(fonts);

        assertThat(own.outline("Tide", 80).getBounds2D())
                .isNotEqualTo(usual.outline("Tide", 80).getBounds2D());
        assertThat(own.outline("สวัสดี", 80).getBounds2D())
                .isEqualTo(usual.outline("สวัสดี", 80).getBounds2D());
        assertThat(own.missingCharacters()).isEmpty();
    }

    @Test
    void everyPairOfColoursKeepsTextReadableAndAChangeIsTold() {
        RandomGenerator random = new SplittableRandom(8);
        // A headline's plate, where a white picture shows through it.
        Color plate = new Color(0x26262A);
        for (int trial = 0; trial < 300; trial++) {
            Color accent = new Color(trial == 0 ? 0 : random.nextInt(1 << 24));
            Color background = new Color(trial == 0 ? 0xFFFFFF : random.nextInt(1 << 24));
            Brand brand = new Brand(null, BrandColours.hex(accent), BrandColours.hex(background), null, null, null);
            List<String> notes = new ArrayList<>();

            Look look = BrandColours.over(Look.of(Style.PLAIN), brand, notes::add);

            assertThat(contrast(look.accent(), plate)).isGreaterThanOrEqualTo(4.5);
            assertThat(contrast(Color.WHITE, look.glow())).isGreaterThanOrEqualTo(4.5);
            assertThat(contrast(look.accent(), look.glow())).isGreaterThanOrEqualTo(3);
            assertThat(notes)
                    .hasSize((look.accent().equals(accent) ? 0 : 1)
                            + (look.glow().equals(background) ? 0 : 1));
        }
    }

    private static double contrast(Color light, Color dark) {
        return (Colours.luminance(light) + 0.05) / (Colours.luminance(dark) + 0.05);
    }

    /** A square in a wide, clear margin. */
    private String logo(int colour) throws IOException {
        BufferedImage image = new BufferedImage(400, 400, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 100 * 100; i++) {
            image.setRGB(150 + i % 100, 150 + i / 100, colour);
        }
        ImageIO.write(image, "png", folder.resolve("logo.png").toFile());
        return "logo.png";
    }

    private static Storyboard storyboard(String size, Brand brand) {
        List<Scene> scenes = List.of(
                new Scene("Tides rise twice.", null, null, 1.0, null, List.of()),
                new Scene("", null, null, 1.0, null, List.of(new Overlay.Headline(HEADLINE))));
        return new Storyboard(1, null, "en", null, null, size, Style.PLAIN, scenes).withBrand(brand);
    }

    private Still still(Storyboard storyboard, int scene) throws IOException {
        return Still.of(storyboard, folder, scene, 0.5, Fixtures.TOOLS);
    }

    private static Rectangle extent(BufferedImage image, Predicate<Color> wanted) {
        Rectangle extent = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (wanted.test(new Color(image.getRGB(x, y)))) {
                    extent.add(x, y);
                }
            }
        }
        return extent;
    }
}
