package dev.bowerbird.genome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {voice: John}                              | voice             | john
            {Hook-Style: Question or number}           | hook_style        | question number
            {palette: [aurora, EMBER]}                 | palette           | ember aurora
            {palette: "aurora, ember"}                 | palette           | ember aurora
            {flash frame: off}                         | flash_frame       | false
            {flash_frame: Yes}                         | flash_frame       | true
            {target_seconds: 30s}                      | target_seconds    | 30
            {target_seconds: 20-22}                    | target_seconds    | 20 21 22
            {target_seconds: 20 – 22 seconds}          | target_seconds    | 20 21 22
            {target_seconds: 20..22}                   | target_seconds    | 20 21 22
            {target_seconds: between 20 and 22}        | target_seconds    | 20 21 22
            {target_seconds: [20, 22]}                 | target_seconds    | 20 22
            {target_seconds: [20-21, 40]}              | target_seconds    | 20 21 40
            {target_seconds: {min: 20, max: 22}}       | target_seconds    | 20 21 22
            {target_seconds: {max: 19}}                | target_seconds    | 18 19
            {target_seconds: under 20}                 | target_seconds    | 18 19
            {target_seconds: 49 or more}               | target_seconds    | 49 50
            {target_seconds: 49+}                      | target_seconds    | 49 50
            {target_seconds: 49 to 60}                 | target_seconds    | 49 50
            {music_level: −12 to −14 dB}               | music_level       | -14 -13 -12
            {music_level: -14--13}                     | music_level       | -14 -13
            {tts_rate: +10%}                           | tts_rate          | 10
            {seconds_per_image: 4.0}                   | seconds_per_image | 4
            {seconds_per_image: [4, 5]}                | seconds_per_image | 4 5
            {seconds_per_image: 2-3}                   | seconds_per_image | 2 2.5 3
            """)
    void readsWhatPeopleType(String section, String gene, String values) throws IOException {
        assertThat(read(section).allowed()).isEqualTo(Map.of(gene, List.of(values.split(" "))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "{voice: }", "{voice: any}", "{voice: [john, ljspeech]}"})
    void whatLimitsNothingIsNoPin(String section) throws IOException {
        assertThat(read(section)).isEqualTo(Pins.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {colour: red}                    | The genes are hook_style, tone
            {palette: red}                   | one of midnight, ember, aurora, orchid, rotating
            {palette: [ember, red]}          | cannot be "red"
            {palette: []}                    | palette needs a value
            {palette: {min: 1}}              | takes a value or a list
            {target_seconds: 90}             | from 18 to 50
            {target_seconds: 60-90}          | from 18 to 50
            {target_seconds: {min: 60}}      | from 18 to 50
            {target_seconds: {least: 20}}    | has a min and a max
            {target_seconds: short}          | a range such as "18 to 30"
            {seconds_per_image: 2.2}         | in steps of 0.5
            {seconds_per_image: "2,5"}       | with a point
            {voice: john, Voice: john}       | twice
            [voice]                          | needs genes and their values
            """)
    void aMistakeGetsTheChoices(String section, String advice) {
        assertThatThrownBy(() -> read(section))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("studio.yaml", advice);
    }

    @Test
    void eachChannelHasItsOwn() throws IOException {
        Settings settings = settings("channels: [{id: main, genes: {voice: john}}, {id: second}]");

        assertThat(Pins.read(settings, settings.channel("main")).allows("voice", "ljspeech"))
                .isFalse();
        assertThat(Pins.read(settings, settings.channel("second"))).isEqualTo(Pins.NONE);
    }

    private Pins read(String section) throws IOException {
        Settings settings = settings("channels:\n  - id: main\n    genes: " + section);
        return Pins.read(settings, settings.channel(null));
    }

    private Settings settings(String yaml) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), yaml);
        return new Settings(studio, Map.of());
    }
}
