package dev.bowerbird.render.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.frame.Bt709;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
    private static final Layout LAYOUT = new Layout(216, 384);
    private static final int ORANGE = 0xC86432;
    private static final int NAVY = 0x102060;
    private static final BufferedImage SPACE = Samples.disc(108, 192, 0, new Color(NAVY), new Color(NAVY));

    private final Pictures pictures = new Pictures(new Ffmpeg(Fixtures.TOOLS), LAYOUT, Look.of(Style.PLAIN));
    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    /** The stored picture has red, green, blue and white quarters, in reading order. */
    @ParameterizedTest
    @CsvSource({"1,RGBW", "2,GRWB", "3,WBGR", "4,BWRG", "5,RBGW", "6,BRWG", "7,WGBR", "8,GWRB"})
    void everyExifOrientationEndsUpright(int orientation, String seen) throws IOException {
        BufferedImage stored = orientation < 5 ? Samples.quarters(540, 960) : Samples.quarters(960, 540);

        assertQuarters(first(Samples.jpeg(stored, orientation, folder.resolve("turned.jpg"))), seen);
    }

    @ParameterizedTest
    @CsvSource({"900, 1601, 36, 64", "1601, 333, 128, 27", "100, 90, 64, 58"})
    void aThumbnailIsCloseToACarefulResizing(int width, int height, int smallWidth, int smallHeight) {
        Picture picture = Picture.of(Samples.quarters(width, height), 1);
        Rectangle part = new Rectangle(9, 31, width - 20, height - 40);

        Picture quick = picture.thumbnail(part, smallWidth, smallHeight);

        Picture careful = picture.resized(part, smallWidth, smallHeight);
        for (int index = 0; index < 3; index++) {
            for (int i = 0; i < smallWidth * smallHeight; i++) {
                assertThat(quick.plane(index).samples()[i] & 0xFF)
                        .isCloseTo(careful.plane(index).samples()[i] & 0xFF, within(10));
            }
        }
    }

    @Test
    void aPhoneClipWithARotationFlagIsUpright() throws IOException {
        Path still = Samples.write(Samples.quarters(960, 540), folder.resolve("still.png"));
        Path clip = Fixtures.ffmpeg(
                "-loop 1 -i " + still + " -t 0.3 -vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p",
                folder.resolve("lying.mp4"));

        assertQuarters(first(Samples.turnedClockwise(clip)), "BRWG");
    }

    @ParameterizedTest
    @CsvSource({
        "photo.jpg, yuvj420p, C86432",
        "grey.jpg, gray, 606060",
        "grey.png, gray, 606060",
        "grey16.png, gray16be, 606060",
        "deep.png, rgb48be, C86432",
        "photo.bmp, bgr24, C86432",
        "photo.tiff, rgb24, C86432",
        "photo.webp, bgra, C86432",
        "clip.mp4, yuv420p, C86432"
    })
    void coloursAreTrueInEveryFormat(String name, String pixels, String colour) throws IOException {
        String frames = name.endsWith("mp4") ? "10" : "1";
        Path file = Fixtures.ffmpeg(
                "-f lavfi -i color=0x%s:size=300x200,format=rgb24 -frames:v %s -pix_fmt %s"
                        .formatted(colour, frames, pixels),
                folder.resolve(name));

        assertColour(first(file), 0.5, 0.3, Integer.parseInt(colour, 16));
    }

    @ParameterizedTest
    @ValueSource(strings = {"inks.jpg", "inks.tiff"})
    void cmykIsTrueInColour(String name) throws IOException {
        assertColour(first(Samples.cmyk(new int[] {0, 128, 191, 55}, folder.resolve(name))), 0.5, 0.3, ORANGE);
    }

    @Test
    void aWideGamutClipIsNotWashedOut() throws IOException {
        Path clip = Fixtures.ffmpeg(
                "-f lavfi -i color=0xC86432:size=300x200:duration=0.3 -vf format=rgb24,scale=out_color_matrix=bt709,"
                        + "format=yuv420p,colorspace=all=bt2020:iall=bt709 -color_primaries bt2020 -colorspace bt2020nc",
                folder.resolve("wide.mp4"));

        assertColour(first(clip), 0.5, 0.3, ORANGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ink.png", "ink.webp"})
    void darkInkOnASeeThroughGroundIsLaidOnPaper(String name) throws IOException {
        Path png = Samples.write(Samples.disc(301, 301, 150, Color.BLACK, new Color(0, true)), folder.resolve("a.png"));

        Frame frame = first(Fixtures.ffmpeg("-i " + png, folder.resolve(name)));

        assertColour(frame, 0.5, 0.3, 0x000000);
        assertColour(frame, 0.03, 0.3, 0xF2F0EB);
    }

    @ParameterizedTest
    @CsvSource({"300,200,150", "1001,777,200", "333,1500,166", "3000,500,2600"})
    void aSubjectIsRoundAndWholeWhereverItLies(int width, int height, int centre) throws IOException {
        Path file =
                Samples.write(Samples.disc(width, height, centre, Color.WHITE, Color.BLACK), folder.resolve("a.png"));
        for (Motion motion : Motion.values()) {
            for (Frame frame : firstAndLast(file, motion)) {
                Rectangle disc = bright(frame);

                assertThat(disc.width).isGreaterThan(LAYOUT.width() / 4).isCloseTo(disc.height, within(2));
                assertThat(new Rectangle(1, 1, LAYOUT.width() - 2, LAYOUT.height() - 2).contains(disc))
                        .as("%s is whole under %s", disc, motion)
                        .isTrue();
            }
        }
    }

    @Test
    void aDiscOnBlackIsSetAgainstSpaceAndKeepsItsOwnColour() throws IOException {
        Frame frame = first(
                Samples.write(Samples.disc(800, 800, 400, new Color(ORANGE), Color.BLACK), folder.resolve("a.png")));

        assertColour(frame, 0.5, 0.3, ORANGE);
        assertColour(frame, 0.5, 0.9, NAVY);
    }

    @ParameterizedTest
    @EnumSource
    void eachMotionMovesItsOwnWay(Motion motion) throws IOException {
        Path file = Samples.write(Samples.disc(800, 800, 400, Color.WHITE, Color.BLACK), folder.resolve("a.png"));

        List<Rectangle> discs =
                firstAndLast(file, motion).stream().map(PicturesTest::bright).toList();

        double growth = discs.getLast().getWidth() / discs.getFirst().getWidth();
        int shift = discs.getLast().x - discs.getFirst().x;
        switch (motion) {
            case ZOOM_IN -> assertThat(growth).isCloseTo(1.12, within(0.015));
            case ZOOM_OUT -> assertThat(1 / growth).isCloseTo(1.12, within(0.015));
            case PAN_LEFT -> assertThat(shift).isGreaterThan(20);
            case PAN_RIGHT -> assertThat(shift).isLessThan(-20);
            case NONE -> assertThat(discs.getLast()).isEqualTo(discs.getFirst());
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,901", "4001,3"})
    void extremeShapesStillFillTheFrame(int width, int height) throws IOException {
        BufferedImage plain = Samples.disc(width, height, 0, new Color(ORANGE), new Color(ORANGE));

        Frame frame = first(Samples.write(plain, folder.resolve("a.png")));

        assertThat(frame.plane(2).get(0, 0)).as("redness").isGreaterThan(145);
    }

    @Test
    void aShortClipIsLoopedWithANote() throws IOException {
        Path clip = Fixtures.ffmpeg(
                "-f lavfi -i color=white:size=216x384:rate=30:duration=0.5 -vf fade=in:0:15 -pix_fmt yuv420p",
                folder.resolve("short.mp4"));
        List<Integer> lumas = new ArrayList<>();
        Frame frame = new Frame(LAYOUT);

        try (Footage footage = open(clip, Motion.NONE)) {
            for (int index = 0; index < 45; index++) {
                footage.paint(frame, index / 44.0, 0);
                lumas.add(frame.plane(0).get(100, 100));
            }
        }

        assertThat(lumas.subList(0, 15)).isSorted().doesNotHaveDuplicates().isEqualTo(lumas.subList(30, 45));
        assertThat(notes).containsExactly("The clip short.mp4 is shorter than its scene, so it is looped.");
    }

    @Test
    void anUnusableFileIsRefusedWithTheReason() throws IOException {
        byte[] photo = Files.readAllBytes(Fixtures.photo(folder.resolve("whole.jpg")));

        assertRefused(folder.resolve("absent.jpg"), "no such file");
        assertRefused(Files.createFile(folder.resolve("empty.jpg")), "empty");
        assertRefused(Files.writeString(folder.resolve("text.png"), "Not a picture."), "damaged");
        assertRefused(Files.write(folder.resolve("half.jpg"), Arrays.copyOf(photo, photo.length / 2)), "missing");
        assertRefused(Fixtures.music(folder.resolve("tune.wav"), 440), "cannot be used");
        assertRefused(
                Fixtures.ffmpeg("-f lavfi -i color -frames:v 1 -brand heic -f mp4", folder.resolve("a.heic")), "JPEG");
    }

    private void assertRefused(Path file, String reason) {
        assertThatIOException().isThrownBy(() -> first(file)).withMessageContaining(reason);
    }

    private Footage open(Path file, Motion motion) throws IOException {
        return pictures.open(new Pictures.Request(file, motion, 1.5, false, () -> SPACE), notes::add);
    }

    private Frame first(Path file) throws IOException {
        return firstAndLast(file, Motion.NONE).getFirst();
    }

    private List<Frame> firstAndLast(Path file, Motion motion) throws IOException {
        List<Frame> frames = List.of(new Frame(LAYOUT), new Frame(LAYOUT));
        try (Footage footage = open(file, motion)) {
            footage.paint(frames.getFirst(), 0, 0);
            footage.paint(frames.getLast(), 1, 0);
        }
        return frames;
    }

    private static Rectangle bright(Frame frame) {
        Rectangle box = new Rectangle(-1, -1);
        for (int y = 0; y < LAYOUT.height(); y++) {
            for (int x = 0; x < LAYOUT.width(); x++) {
                if (frame.plane(0).get(x, y) > 160) {
                    box.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return box;
    }

    private static void assertQuarters(Frame frame, String initials) {
        for (int quarter = 0; quarter < 4; quarter++) {
            Color colour = Samples.QUARTERS.get("RGBW".indexOf(initials.charAt(quarter)));
            assertColour(frame, quarter % 2 == 0 ? 0.2 : 0.8, quarter < 2 ? 0.2 : 0.8, colour.getRGB());
        }
    }

    private static void assertColour(Frame frame, double across, double down, int rgb) {
        for (int index = 0; index < 3; index++) {
            int sample = frame.plane(index)
                    .get((int) (across * frame.plane(index).width()), (int)
                            (down * frame.plane(index).height()));
            assertThat(sample).as("plane %d of %06X", index, rgb).isCloseTo(Bt709.samples(rgb)[index], within(4));
        }
    }
}
