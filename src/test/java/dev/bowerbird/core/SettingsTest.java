package dev.bowerbird.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path folder;

    private Settings settings(String yaml, Map<String, String> environment) throws IOException {
        StudioFolder studio = new StudioFolder(folder).create();
        if (yaml != null) {
            Files.writeString(studio.settings(), yaml);
        }
        return new Settings(studio, environment);
    }

    @Test
    void theSeededFileAndAnEmptyOneGiveTheDefaults() throws IOException {
        Channel defaults = new Channel("main", ZoneId.systemDefault(), null, new Pace.Daily(5), true, "", "en");

        assertThat(settings(null, Map.of()).channel(null)).isEqualTo(defaults);
        assertThat(settings("# nothing\n", Map.of()).channel(null)).isEqualTo(defaults);
    }

    @Test
    void readsAFileAsWindowsAndPeopleSaveIt() throws IOException {
        String yaml = "\uFEFF" + """
                Channels:
                  - id: south
                    Zone: australia/sydney
                    sky: no
                    place: {name: Sydney, latitude: -33.87, longitude: 151.21}
                """.replace("\n", "\r\n");

        assertThat(settings(yaml, Map.of()).channel("south"))
                .isEqualTo(new Channel(
                        "south",
                        ZoneId.of("Australia/Sydney"),
                        new Place("Sydney", -33.87, 151.21),
                        new Pace.Daily(5),
                        false,
                        "",
                        "en"));
    }

    @Test
    void aSectionIsFoundInAnyLetterCaseAndAMisspeltOneListsThemAll() throws IOException {
        Settings settings = settings("channels: [{Formats: quiz, dubs: }]", Map.of());
        Channel channel = settings.channel(null);

        assertThat(settings.section(channel, Settings.Section.FORMATS, String.class))
                .contains("quiz");
        assertThat(settings.section(channel, Settings.Section.DUBS, String.class))
                .isEmpty();
        assertThat(settings.section(channel, Settings.Section.MUSIC, String.class))
                .isEmpty();
        assertThatThrownBy(
                        () -> settings("channels: [{Fromats: quiz}]", Map.of()).lab())
                .hasMessageContainingAll("\"Fromats\"", "daily_budget", "formats", "dubs")
                .hasMessageNotContaining("sections");
    }

    @Test
    void theEnvironmentOverridesTheFile() throws IOException {
        var environment = Map.of(
                "DAILY_VIDEO_BUDGET",
                "2",
                "BOWERBIRD_ZONE",
                "America/New York",
                "BOWERBIRD_PLACE",
                "Albany, NY, 42.65, -73.75");

        assertThat(settings("channels: [{daily_budget: 9, zone: UTC}]", environment)
                        .channel(null))
                .isEqualTo(new Channel(
                        "main",
                        ZoneId.of("America/New_York"),
                        new Place("Albany, NY", 42.65, -73.75),
                        new Pace.Daily(2),
                        true,
                        "",
                        "en"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            channels: [{budget: 3}]                                        | unknown setting "budget"
            channels: [{zone: Mars/Olympus}]                               | not a time zone
            channels: [{daily_budget: 500}]                                | Give 0 to 50
            channels: [{daily_budget: many}]                               | near line 1
            channels: [{id: ../up}]                                        | channel id
            channels: [{place: {name: Quito}}]                             | needs a name, a latitude and a longitude
            channels: [{place: {name: X, latitude: 151, longitude: -33}}]  | latitude from -90 to 90
            channels: [{id: a}, {id: a}]                                   | two channels with one id
            format: 2                                                      | newer Bowerbird
            channels: [                                                    | cannot be read
            """)
    void aMistakeIsNamed(String yaml, String message) throws IOException {
        Settings settings = settings(yaml, Map.of());

        assertThatThrownBy(() -> settings.channel(null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSyntaxErrorDoesNotQuoteItsLine() throws IOException {
        Settings settings = settings("channels:\n  - signals: feeds: https://example.org/hunter2\n", Map.of());

        assertThatThrownBy(() -> settings.channel(null))
                .hasMessageContaining("near line 2")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void anUnknownChannelListsTheKnownOnes() throws IOException {
        Settings settings = settings(null, Map.of());

        assertThatThrownBy(() -> settings.channel("other")).hasMessageContaining("[main]");
    }
}
