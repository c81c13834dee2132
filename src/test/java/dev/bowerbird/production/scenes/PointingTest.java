package dev.bowerbird.production.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Region;
import dev.bowerbird.library.Mark;
import dev.bowerbird.library.MediaFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointingTest {
    private static final Region SPOT = new Region(0.6, 0.6, 0.1, 0.1);

    private static Picture picture(String file, Mark... marks) {
        return new Picture(new MediaFile(file, MediaFile.Kind.PHOTO, 0, "", List.of(marks)), Credit.own(file));
    }

    @Test
    void aMarkIsPointedAtOnlyWhenItIsSaid() {
        Picture jupiter = picture("jupiter.jpg", new Mark("The Red Spot", SPOT), new Mark("Belt", SPOT));

        assertThat(new Pointing().at(jupiter, "Jupiter's red spot is a storm beltway."))
                .containsExactly(new Overlay.Callout("The Red Spot", SPOT, "red spot"));
    }

    @Test
    void theSubjectIsNamedOnceAndOnlyByALineThatNamesIt() {
        Pointing pointing = new Pointing();
        Picture moon = picture("moon.jpg");

        assertThat(pointing.at(moon, "Lunar dust clings.")).isEmpty();
        assertThat(pointing.at(moon, "Mars has two moons.")).isEmpty();
        assertThat(pointing.at(moon, "The Moon has no air."))
                .containsExactly(new Overlay.Callout("Moon", null, "Moon"));
        assertThat(pointing.at(moon, "The Moon is dry.")).isEmpty();
    }
}
