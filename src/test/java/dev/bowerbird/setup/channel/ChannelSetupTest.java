package dev.bowerbird.setup.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.cli.init.Flags;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.core.Place;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Category;
import dev.bowerbird.production.formats.Formats;
import dev.bowerbird.signals.SignalSettings;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ChannelSetupTest {
    private static final String ANSWERS =
            "Sourdough: \"wild\" #1\nDeutsch\nmunich\n3 a week\nno\nyes\nowner@example.org\n";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream asked = new ByteArrayOutputStream();

    private StudioFolder studio() {
        return new StudioFolder(folder.resolve("studio"));
    }

    private ChannelSetup.Result init(@Nullable String channel, String typed, String... flags) throws IOException {
        Interview interview = new Interview(
                new BufferedReader(new StringReader(typed)), new PrintStream(asked, true, StandardCharsets.UTF_8));
        return new ChannelSetup(studio())
                .run(channel, CommandLine.populateCommand(new Flags(), flags).answers(), interview);
    }

    private Settings settings() {
        return new Settings(studio(), Map.of());
    }

    private String yaml() throws IOException {
        return Files.readString(studio().settings());
    }

    private void write(String yaml) throws IOException {
        Files.writeString(studio().create().settings(), yaml);
    }

    private void assertAnswered(String id) {
        Channel channel = settings().channel(id);
        assertThat(channel)
                .isEqualTo(new Channel(
                        id,
                        ZoneId.of("Europe/Berlin"),
                        Gazetteer.find("Munich").place(),
                        new Pace.Weekly(3),
                        false,
                        "Sourdough: \"wild\" #1",
                        "de"));
        assertThat(SignalSettings.of(settings(), channel))
                .extracting(SignalSettings::onThisDay, SignalSettings::pageViews, SignalSettings::contact)
                .containsExactly(true, true, "owner@example.org");
    }

    @Test
    void aPresetNamesTheFormatsAndTheSkyFollowsIt() throws IOException {
        init(null, "", "--format", "Quizzes and memes", "--preset", "story");
        assertThat(yaml()).contains("    formats: [quiz, meme, story]\n", "sky: false");

        init(null, "", "--sky", "yes");
        assertThat(Formats.madeBy(settings(), settings().channel(null)))
                .containsExactly(Category.SKY_BRIEF, Category.QUIZ, Category.MEME, Category.STORY);
        assertThatThrownBy(() -> init(null, "", "--format", "poem")).hasMessageContaining("sky-brief, explainer, quiz");
    }

    @Test
    void pipedAnswersMakeACommentedStudio() throws IOException {
        ChannelSetup.Result result = init(null, ANSWERS);

        assertAnswered("main");
        assertThat(yaml()).contains("# Anniversaries from Wikipedia.");
        assertThat(result.steering()).content().contains("Sourdough", "German");
    }

    @Test
    void flagsLeaveNothingToAsk() throws IOException {
        init(
                "bread",
                "",
                "--niche=Sourdough: \"wild\" #1",
                "--language=de",
                "--place=Munich, Germany",
                "--pace=3/week",
                "--no-sky",
                "--wikipedia",
                "yes",
                "--contact=owner@example.org");

        assertAnswered("bread");
        assertThat(settings().channels()).hasSize(1);
        assertThat(asked.size()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"--sky,true", "--no-sky,false", "--sky=no,false", "--sky no,false", "--sky=YES,true"})
    void aChoiceCanBeSpelledInSeveralWays(String flag, boolean sky) throws IOException {
        assertThat(init(null, "", flag.split(" ", -1)).channel().sky()).isEqualTo(sky);
    }

    @Test
    void withoutAnswersTheDefaultsStand() throws IOException {
        assertThat(init(null, "").wikipedia()).isFalse();
        assertThat(yaml()).isEqualTo(Resources.text("studio/studio.yaml"));
    }

    @Test
    void aBadAnswerIsAskedAgain() throws IOException {
        Channel channel = init(
                        null, "\nKlingon\nNorwegian\nLondn\nParis, Texas\nLeeds 53.8N 1.55W\n99\nlots\n2\nmaybe\ny\n")
                .channel();

        assertThat(channel)
                .extracting(Channel::language, Channel::place, Channel::pace, Channel::sky)
                .containsExactly("no", new Place("Leeds", 53.8, -1.55), new Pace.Daily(2), true);
        assertThat(asked.toString(StandardCharsets.UTF_8))
                .contains("not a language", "It does know London", "out of range", "not a pace", "neither yes nor no");
    }

    @Test
    void aBadFlagOrABadLastAnswerWritesNothing() {
        assertThatThrownBy(() -> init(null, "", "--pace=soon")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> init(null, "Bread\nKlingon\n")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> init("../up", "")).hasMessageContaining("channel id");

        assertThat(studio().root()).doesNotExist();
    }

    @Test
    void aSecondRunChangesOnlyWhatIsAnswered() throws IOException {
        String yaml = """
                # Mine 🍞
                channels:
                  - id: main
                    Daily_Budget: 2   # for now
                    zone: UTC
                    place:
                      # Grandmother's
                      name: Ulm
                      latitude: 48.4
                      longitude: 10.0
                    signals:
                      feeds: [news.rss]  # good ones
                  # The end
                """.replace("\n", "\r\n");
        write(yaml);
        Path steering = Files.writeString(studio().root().resolve("steering.md"), "No puns.");

        init(null, "\n\nOslo\n4 weekly\n");

        assertThat(yaml())
                .isEqualTo(yaml.replace("Daily_Budget: 2", "weekly_budget: 4")
                        .replace("Ulm", "Oslo")
                        .replace("48.4", "59.91")
                        .replace("10.0", "10.75"));
        assertThat(steering).hasContent("No puns.");
    }

    @Test
    void theZoneAndAnUntouchedSteeringFollowNewAnswers() throws IOException {
        init(null, ANSWERS);
        ChannelSetup.Result result = init(null, "Tea\n\nDelhi\n");

        assertThat(result.channel().zone()).isEqualTo(ZoneId.of("Asia/Kolkata"));
        assertThat(result.steering()).content().contains("about Tea");
        assertThat(init(null, "", "--place=none").channel().place()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "# Only a remark",
                "format: 1",
                "{format: 1}",
                "channels:",
                "channels: []",
                "channels: [{}]",
                "channels: [{id: main, sky: true, signals: {feeds: [a.rss]}}]",
                "channels:\n- id: main\n  niche:\n  place:\n  signals:\n- id: other\n",
                "channels:\n  - niche: |\n      Long\n      text\n    signals:\n      feeds:\n        - a.rss # kept\nformat: 1",
                "channels:\n  -\n    id: main\n    signals: {}\n    # last\n\n# models: none\n",
                "\uFEFFchannels:\n    -   id: 'main'\n        signals: ~\n"
            })
    void anyLayoutTakesTheAnswersAndANewChannel(String yaml) throws IOException {
        write(yaml);

        init(null, ANSWERS);
        ChannelSetup.Result second = init("Second", ANSWERS);

        assertAnswered("main");
        assertAnswered("second");
        assertThat(settings().channel(null).id()).isEqualTo("main");
        assertThat(second.steering())
                .isEqualTo(studio().root().resolve("channels/second/steering.md"))
                .exists();
        Pattern.compile("#.*|a\\.rss|id: other")
                .matcher(yaml)
                .results()
                .map(kept -> kept.group())
                .forEach(kept -> assertThat(studio().settings())
                        .content(StandardCharsets.UTF_8)
                        .contains(kept));
    }

    @Test
    void aBrokenFileIsLeftAlone() throws IOException {
        write("channels: [");

        assertThatThrownBy(() -> init(null, ANSWERS)).hasMessageContaining(studio().settings() + " cannot be read");
        assertThat(yaml()).isEqualTo("channels: [");
    }

    @ParameterizedTest
    @CsvSource({
        "5,5 videos a day", "2/day,2 videos a day", "Three per week,3 videos a week", "twice a week,2 videos a week",
        "weekly,1 videos a week", "daily 4,4 videos a day", "weekly:10,10 videos a week",
                "3 videos a week,3 videos a week"
    })
    void readsAPaceAsPeopleSayIt(String typed, String meant) {
        assertThat(Answers.pace(typed).inWords()).isEqualTo(meant);
    }

    @Test
    void everyCityHasAZoneThatFitsItsLongitude() {
        assertThat(Gazetteer.cities()).allSatisfy(city -> {
            ZoneId zone = Objects.requireNonNull(city.zone(), city.place().name());
            double hours = zone.getRules()
                            .getStandardOffset(Instant.parse("2026-01-01T00:00:00Z"))
                            .getTotalSeconds()
                    / 3600.0;
            assertThat(hours).as(city.place().name()).isCloseTo(city.place().longitude() / 15, within(2.0));
        });
        assertThat(Gazetteer.find("sao paulo").place().name()).isEqualTo("São Paulo");
        assertThat(Gazetteer.find("London, U.K.").zone()).isEqualTo(ZoneId.of("Europe/London"));
    }
}
