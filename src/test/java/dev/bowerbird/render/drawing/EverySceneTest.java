package dev.bowerbird.render.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Emblem;
import dev.bowerbird.item.Region;
import dev.bowerbird.item.Scenery;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Stage;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EverySceneTest {
    static List<Drawing> drawings() {
        Drawing wordless = new Drawing.StoryScene(Scenery.SEA, 1, 2, Emblem.LANTERN);
        // A board is the whole of its scene, and may use the room of the headline and the captions.
        Stream<Drawing> boards = Stream.of(
                new Drawing.Quiz(1, 3, "How many?", List.of("2", "3", "9"), 2, false, null),
                new Drawing.Countdown(2, 4, "Label"),
                new Drawing.Meme(List.of(new Drawing.MemeText("Label", new Region(0, 0, 1, 0.3))), null, null));
        return Stream.of(labelled("Label").stream(), Stream.of(wordless), boards)
                .flatMap(some -> some)
                .toList();
    }

    private static List<Drawing> labelled(String text) {
        List<Drawing.Amount> amounts = IntStream.of(3, 40, 7, 0)
                .mapToObj(size -> new Drawing.Amount(text, size, text))
                .toList();
        List<Drawing.Event> events = IntStream.of(-500, 1, 2, 1900, 2000)
                .mapToObj(year -> new Drawing.Event(year, text, text, year == 1 ? "never" : null))
                .toList();
        return List.of(
                new Drawing.Moon(180, 180, false, text),
                new Drawing.Moon(0, 0, true, text),
                new Drawing.MoonAndNeighbour(90, false, text, text),
                new Drawing.Tides(90, text),
                new Drawing.EclipseGeometry(true, Drawing.Shadow.MISSES, text),
                new Drawing.MoonOrbit(270, text),
                new Drawing.SolarEclipse(1.02, 1.04, text),
                new Drawing.SolarEclipse(0.95, 0.95, text),
                new Drawing.SolarEclipse(0.1, 1, text),
                new Drawing.LunarEclipse(1.2, text),
                new Drawing.EclipseGeometry(true, text),
                new Drawing.EclipseGeometry(false, text),
                new Drawing.SeasonOrbit(0, text),
                new Drawing.SeasonOrbit(270, text),
                new Drawing.EarthTilt(90, text),
                new Drawing.SkyPath(90, null, false, text, text, text),
                new Drawing.SkyPath(-20, 100.0, true, text, text, text),
                new Drawing.Radiant(text),
                new Drawing.DustStream(text),
                new Drawing.Counter(-149_597_870_700.0, 2, text, text, text),
                new Drawing.Counter(71, 0, text, "%", text),
                new Drawing.Comparison(amounts, false, text),
                new Drawing.Comparison(amounts, true, text),
                new Drawing.Comparison(amounts.subList(0, 2), true, text),
                new Drawing.Shares(amounts, text),
                new Drawing.Shares(amounts.subList(1, 2), text),
                new Drawing.Chart(points(text, true), false, text),
                new Drawing.Chart(points(text, true), true, text),
                new Drawing.Chart(points(text, false), false, text),
                new Drawing.Timeline(events.subList(0, 2), text),
                new Drawing.Timeline(events, text),
                new Drawing.StoryTitle(text, text, 3, 12, new Drawing.StoryScene(Scenery.HILLS, 0.2, 1, Emblem.NONE)),
                new Drawing.Kinetic(List.of("never")));
    }

    private static List<Drawing.Point> points(String text, boolean onAxis) {
        return IntStream.of(1, 2, 3, 9, 10)
                .mapToObj(at -> new Drawing.Point(
                        text, onAxis ? (double) at : null, onAxis ? at - 3 : at, text, at == 9 ? "never" : null))
                .toList();
    }

    static Stream<Drawing> oddDrawings() {
        Stream<Drawing> extreme = Stream.of(0.0, -1.0, 1e15, -1e300, Double.MIN_VALUE)
                .flatMap(odd -> Stream.of(
                        new Drawing.Moon(-odd, odd, false, " "),
                        new Drawing.SolarEclipse(odd, odd, null),
                        new Drawing.LunarEclipse(odd, "\n"),
                        new Drawing.SkyPath(odd, odd, false, "", "", null),
                        new Drawing.SeasonOrbit(odd, null),
                        new Drawing.Counter(odd % 1e17, -2, "", "%", null),
                        new Drawing.Comparison(List.of(new Drawing.Amount("", Math.abs(odd), "")), odd < 0, null)));
        return Stream.concat(extreme, labelled("").stream());
    }

    static Stream<Drawing> impossibleDrawings() {
        Drawing.Amount one = new Drawing.Amount("one", 1, "1");
        return Stream.of(
                new Drawing.Moon(Double.NaN, 0, false, null),
                new Drawing.MoonOrbit(Double.POSITIVE_INFINITY, null),
                new Drawing.SolarEclipse(1, Double.NaN, null),
                new Drawing.LunarEclipse(Double.NaN, null),
                new Drawing.SeasonOrbit(Double.NaN, null),
                new Drawing.EarthTilt(Double.NaN, null),
                new Drawing.SkyPath(40, Double.NaN, false, "", "", null),
                new Drawing.Radiant("long ".repeat(100)),
                new Drawing.Counter(Double.NaN, 0, null, "", null),
                new Drawing.Counter(1e30, 0, null, "", null),
                new Drawing.Counter(1, 500, null, "", null),
                new Drawing.Comparison(List.of(), false, null),
                new Drawing.Shares(List.of(new Drawing.Amount("all and more", 120, "120%")), null),
                new Drawing.Chart(points("", true).reversed(), true, null),
                new Drawing.Chart(points("", false), true, null),
                new Drawing.Timeline(List.of(new Drawing.Event(1, "1", "", null)), null),
                new Drawing.Comparison(Collections.nCopies(5, one), true, null),
                new Drawing.Comparison(List.of(one, new Drawing.Amount("debt", -1, "-1")), false, null));
    }

    @Test
    void theseTestsCoverEveryTypeOfDrawing() {
        assertThat(drawings().stream().<Class<?>>map(Object::getClass).distinct())
                .containsExactlyInAnyOrderElementsOf(Stream.of(Drawing.class.getPermittedSubclasses())
                        .flatMap(type -> type.isSealed() ? Stream.of(type.getPermittedSubclasses()) : Stream.of(type))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void theSubjectIsThereAtOnceAndMovesUntilItSaysThatItRests(Drawing drawing) {
        Painter painter = Shot.SCENES.painter(drawing, 12, Shot.spoken("Honey never spoils"));

        assertThat(Shot.of(painter, 0).count(Stage.band(Stage.TOP, Stage.BOTTOM), pixel -> pixel >>> 24 > 160))
                .isGreaterThan(4000);
        for (double seconds : new double[] {0, 6, 11.7}) {
            Shot earlier = Shot.of(painter, seconds);
            Shot later = Shot.of(painter, seconds + 0.3);
            if (seconds > 0 && painter.still(seconds, seconds + 0.3)) {
                assertThat(Arrays.mismatch(later.pixels(), earlier.pixels())).isEqualTo(-1);
            } else {
                assertThat(later.changedSince(earlier)).isGreaterThan(1000);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void aFrameDependsOnItsTimeAlone(Drawing drawing) {
        Painter painter = Shot.painter(drawing);
        Shot first = Shot.of(painter, 1);
        Shot.of(painter, 5);

        assertThat(Arrays.mismatch(Shot.of(painter, 1).pixels(), first.pixels()))
                .isEqualTo(-1);
    }

    /** A flash is a rise and a fall, so three a second take six turns. */
    @ParameterizedTest
    @MethodSource("drawings")
    void theShortestSceneDoesNotFlash(Drawing drawing) {
        Painter painter = Shot.SCENES.painter(drawing, 1.5, Shot.spoken("Honey never spoils"));
        double[] light = IntStream.range(0, 15)
                .mapToDouble(frame -> Shot.of(painter, frame / 15.0).meanGreen())
                .toArray();

        assertThat(IntStream.range(2, light.length)
                        .filter(i -> (light[i] - light[i - 1]) * (light[i - 1] - light[i - 2]) < -1))
                .hasSizeLessThan(2);
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void theBoundsCutNothingOff(Drawing drawing) {
        AnimationPainter painter = (AnimationPainter) Shot.painter(drawing);
        for (double seconds : new double[] {0, 1, 3, 6}) {
            BufferedImage layer = Pixels.clear(Stage.WIDTH, Stage.HEIGHT);
            painter.animation().paint(Pen.on(layer), seconds);

            assertThat(new Shot(Pixels.of(layer)).extent(pixel -> pixel >>> 24 > 6))
                    .matches(painter.bounds()::contains, "within " + painter.bounds());
        }
    }

    /** Mirroring a label keeps its size, so the two frames differ in their text alone. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "bdb",
                "bd bdb dbb bd bdb dbb bd bdb dbb bd bdb dbb bd bdb dbb bd bdb dbb",
                "bdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdb"
            })
    void labelsStayClearOfTheHeadlineTheCaptionsAndTheAppsButtons(String text) {
        List<Drawing> drawings = labelled(text);
        List<Drawing> mirrored =
                labelled(text.replace('b', 'q').replace('d', 'b').replace('q', 'd'));
        for (int i = 0; i < drawings.size() - 1; i++) {
            int[] one = Shot.atEnd(drawings.get(i)).pixels();
            int[] other = Shot.atEnd(mirrored.get(i)).pixels();
            Arrays.setAll(one, at -> Math.abs(Shot.green(one[at]) - Shot.green(other[at])));

            assertThat(new Shot(one).extent(difference -> difference > 110))
                    .as("%s", drawings.get(i))
                    .matches(new Rectangle(48, 390, 840, 630)::contains);
        }
    }

    @ParameterizedTest
    @MethodSource("oddDrawings")
    void oddValuesStillGiveAPicture(Drawing drawing) {
        Shot shot = Shot.of(Shot.SCENES.painter(drawing, 0, Shot.spoken("Hello")), Double.NaN);

        assertThat(shot.extent(pixel -> pixel >>> 24 > 60).width).isGreaterThan(20);
    }

    @ParameterizedTest
    @MethodSource("impossibleDrawings")
    void whatCannotBeDrawnIsRefusedWithANextStep(Drawing drawing) {
        assertThat(Shot.SCENES.backdrop(drawing, 0).getHeight()).isEqualTo(Stage.HEIGHT);
        assertThatThrownBy(() -> Shot.painter(drawing))
                .isInstanceOf(BadInputException.class)
                .hasMessageFindingMatch("Give|Shorten");
    }
}
