package dev.bowerbird.production.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.RealModels;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IllustratorTest {
    private static final List<Picture> LIBRARY = List.of(
            picture("moon.jpg", ""),
            picture("mars.jpg", ""),
            picture("jupiter.jpg", ""),
            picture("earth.jpg", ""),
            picture("desert-tortoise.jpg", ""),
            picture("mercury.jpg", ""),
            picture("canyon.jpg", ""),
            picture("earth-at-night.jpg", ""),
            picture("lunar-eclipse.jpg", ""),
            picture("apollo-11.jpg", "Apollo 11 astronaut on the Moon"),
            picture("RedFox_03.jpg", ""),
            picture("otters/IMG_2041.jpg", ""),
            picture("photos/DSC00012.jpg", "Lighthouse"));

    private static Picture picture(String file, String title) {
        return new Picture(
                new MediaFile(file, MediaFile.Kind.PHOTO, 0), new Credit(file, title, "", "", "", Credit.Rights.OWN));
    }

    private static List<Visual> visuals(String article, String... texts) {
        List<Line> lines = Arrays.stream(texts)
                .map(text -> new Line(Line.Role.BEAT, text, List.of(), null))
                .toList();
        return Illustrator.visuals(new Draft("Title", "test", lines), article, LIBRARY, List.of(), Likeness.OF_WORDS);
    }

    @Test
    void aLunarEclipseIsNotShownForASolarOne() {
        var matcher = new PictureMatcher(
                LIBRARY, "Eclipses", "A lunar eclipse is red. A solar eclipse is brief.", Likeness.OF_WORDS);

        assertThat(matcher.showing("A solar eclipse is brief.")).isEmpty();
        assertThat(matcher.showingTheSubject("A solar eclipse is brief.")).isEmpty();
        assertThat(matcher.showing("A lunar eclipse is red.")).startsWith(picture("lunar-eclipse.jpg", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Rivers       | Water cut these canyons.                    | canyon.jpg
            Mars         | Martian canyons are very deep.              | mars.jpg
            Soil         | Lunar dust sticks to everything.            | moon.jpg
            Woodland     | A red fox hunts by ear.                     | RedFox_03.jpg
            Rivers       | An otter eats all day.                      | otters/IMG_2041.jpg
            Coasts       | The lighthouse never sleeps.                | photos/DSC00012.jpg
            Spaceflight  | Apollo 11 nearly ran out of fuel.           | apollo-11.jpg
            Spaceflight  | Three Apollo 1 astronauts died in a fire.   |
            Jupiter      | Its moons are made of ice.                  |
            Thermometers | Old ones were filled with mercury.          |
            Gardens      | Worms turn the earth at night.              |
            Tortoises    | A tortoise can outlive its owner.           | desert-tortoise.jpg
            Giant tortoises | A tortoise can outlive its owner.        |
            Moons of Jupiter | Callisto is covered with craters.       |
            Weather      | No storm on Earth was larger.               |
            The Moon     | Every astronaut kicked up dust.             | apollo-11.jpg
            The Moon     | Apollo 17 astronauts drove on the Moon.     | moon.jpg
            Mercury      | Mercury is a liquid metal.                  |
            Mars         | Mars was the Roman god of war.              |
            Comets       | A comet is hard to study from Earth.        |
            Paint        | The walls were red.                         |
            """)
    void aPictureIsShownOnlyWhenItShowsWhatIsSaid(String article, String line, String expected) {
        Picture picture = visuals(article, line).getFirst().picture();

        assertThat(picture == null ? null : picture.media().file()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"The Moons of Jupiter, 0", "Jupiter's largest moons, 0", "The Clouds of Jupiter, 1"})
    void aPlanetDoesNotStandInForItsMoons(String title, int pictures) {
        PictureMatcher matcher = new PictureMatcher(
                List.of(picture("jupiter.jpg", "")), title, "Io is close to Jupiter.", Likeness.OF_WORDS);

        assertThat(matcher.showingTheSubject("")).hasSize(pictures);
        assertThat(matcher.showing("Io is close to Jupiter.")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A bike stays upright by steering into its fall.  | bicycle.jpg
            A motorcycle leans into every turn.              |
            A cello has four strings.                        |
            Ice can keep its impact craters.                 |
            Beside the road, an otter cracks open a shell.   | otter.jpg
            """)
    void meaningFindsAPictureByAnotherNameAndSettlesTies(String line, String expected) {
        Embedder embedder = RealModels.embedder();
        List<Picture> library = Stream.of("bicycle", "violin", "lunar-craters", "road", "otter")
                .map(name -> picture(name + ".jpg", ""))
                .toList();
        PictureMatcher matcher = new PictureMatcher(library, "Facts", line, new Likeness(() -> Optional.of(embedder)));

        assertThat(matcher.showing(line).stream()
                        .map(picture -> picture.media().file())
                        .findFirst())
                .isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void aSolarEclipseIsDrawnAndNeverShownAsALunarOne() {
        List<Visual> visuals =
                visuals("Eclipses", "In a total eclipse the Moon covers the Sun.", "Its shadow races over the ground.");

        assertThat(visuals).extracting(Visual::picture).containsOnlyNulls();
        assertThat(visuals)
                .extracting(Visual::drawing)
                .containsExactly(new Drawing.SolarEclipse(1.02, 1.04, null), new Drawing.EclipseGeometry(true, null));
    }

    @Test
    void aPassingMentionDoesNotMakeEveryLineADiagram() {
        List<Visual> visuals = visuals("Calendars", "The scribes kept a calendar.", "They also recorded meteors.");

        assertThat(visuals.getFirst().drawing()).isInstanceOf(Drawing.Kinetic.class);
        assertThat(visuals.getLast().drawing()).isInstanceOf(Drawing.Radiant.class);
    }

    @Test
    void theTiltIsDrawnInTheSeasonThatIsNamed() {
        List<Visual> visuals = visuals(
                "Seasons", "The Northern Hemisphere leans away from the Sun in winter.", "The season turns in June.");

        assertThat(visuals)
                .extracting(Visual::drawing)
                .containsExactly(new Drawing.EarthTilt(270, null), new Drawing.EarthTilt(90, "June"));
    }

    @Test
    void anEverydaySeasonGetsKineticTypeRatherThanAnOrbit() {
        assertThat(visuals("Rugby", "The season never ends.").getFirst().drawing())
                .isEqualTo(new Drawing.Kinetic(List.of("never")));
    }

    @Test
    void noPictureRunsThroughTwoLinesInARow() {
        List<Visual> visuals = visuals("Rivers", "An otter eats all day.", "An otter sleeps afloat.");

        assertThat(visuals.getFirst().drawing()).isNull();
        assertThat(visuals.getLast().drawing()).isInstanceOf(Drawing.Kinetic.class);
        assertThat(visuals.getLast().picture()).isNull();
    }
}
