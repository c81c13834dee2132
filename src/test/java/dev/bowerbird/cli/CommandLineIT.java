package dev.bowerbird.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.database.EmbeddedDatabase;
import dev.bowerbird.providers.local.RealModels;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.StandIn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineIT {
    @TempDir
    Path folder;

    private PackagedProgram program;

    @BeforeEach
    void prepare() {
        program = new PackagedProgram(folder);
    }

    @AfterEach
    void stop() {
        program.close();
    }

    @Test
    void skyPrintsOnlyJsonAndMakesNoStudio() throws Exception {
        PackagedProgram.Outcome sky = program.run("sky", "--from", "2027-08-02", "--to", "2027-08-02", "--json");

        assertThat(sky.json().findValuesAsText("kind")).containsExactlyInAnyOrder("new_moon", "solar_eclipse_total");
        assertThat(sky.json().findValuesAsText("utc")).allMatch(utc -> utc.matches("2027-08-02T10:0\\d:\\d\\dZ"));
        assertThat(sky.err()).isEmpty();
        assertThat(folder.resolve("studio")).doesNotExist();
    }

    @Test
    void withoutItsModelJudgeSimilarComparesWordsAndSaysSo() throws Exception {
        Files.writeString(folder.resolve("pairs.jsonl"), """
                {"a": "a b", "b": "B, c, d"}
                {"a": "", "b": "tides"}
                """);

        PackagedProgram.Outcome outcome =
                program.with("BOWERBIRD_LOCAL_MODELS", "off").run("judge", "similar", "pairs.jsonl");

        assertThat(outcome.out().lines())
                .containsExactly("{\"score\":0.25,\"by\":\"words\"}", "{\"score\":0.0,\"by\":\"words\"}");
        assertThat(outcome.err()).contains("2 of 2 pairs were compared by their words alone", "turned off");
    }

    @Test
    void claimsAreDecidedByTheRealModelsOrNotAtAll() throws Exception {
        RealModels.get();
        Files.writeString(folder.resolve("claims.jsonl"), """
                {"claim": "Two moons circle Mars.", "evidence": "Mars has two moons.", "label": "supported"}
                {"claim": "Mars has three moons.", "evidence": "It is red. Mars has two moons.", "label": "contradicted"}
                """);

        PackagedProgram.Outcome decided =
                program.with("BOWERBIRD_LOCAL_MODELS", "").run("judge", "claims", "claims.jsonl");
        PackagedProgram.Outcome without =
                program.with("BOWERBIRD_LOCAL_MODELS", "off").run("judge", "claims", "claims.jsonl");

        assertThat(decided.out().lines().map(line -> Json.read(line, JsonNode.class)))
                .extracting(
                        line -> line.path("verdict").asText(),
                        line -> line.path("quote").asText())
                .containsExactly(
                        tuple("supported", "Mars has two moons."), tuple("contradicted", "Mars has two moons."));
        assertThat(decided.err()).contains("Balanced accuracy 1.000").hasLineCount(1);
        assertThat(without.exitCode()).isEqualTo(1);
        assertThat(without.out()).isEmpty();
        assertThat(without.err()).contains("turned off");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            runn                                      | Did you mean
            run --date 01/02/2027                     | could mean two
            run --budget 999                          | Give 0 to 50
            review list --channel other               | no channel "other"
            sky --from 1900-01-01 --to 1900-02-01     | 1950
            judge claims missing.jsonl                | missing.jsonl
            render missing.json -o out.mp4            | missing.json
            """)
    void badInputExitsWithTwoAndAPlainMessage(String arguments, String message) throws Exception {
        PackagedProgram.Outcome outcome = program.run((arguments + " --json").split(" ", -1));

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(message).doesNotContain("\tat ", "TRACE");
    }

    @Test
    void judgePairsMeasuresTheBoundModelUpToTheCapAndSaysWhenThereIsNone() throws Exception {
        Files.writeString(
                folder.resolve("pairs.jsonl"),
                "{\"instruction\": \"Name a prime.\", \"a\": \"Nine.\", \"b\": \"Seven.\", \"winner\": \"b\"}\n"
                        .repeat(40));
        PackagedProgram.Outcome unbound =
                program.with("VIDEO_AGENT_DISABLE_LLM", "1").run("judge", "pairs", "pairs.jsonl");
        assertThat(unbound.exitCode()).isEqualTo(1);
        assertThat(unbound.err()).contains("No model is bound", "VIDEO_AGENT_DISABLE_LLM");

        try (StandIn model = StandIn.start(request -> Reply.json(Map.of(
                "reason",
                "It is prime.",
                "winner",
                request.data().path("first").asText().equals("Seven.") ? "first" : "second")))) {
            Files.writeString(Files.createDirectories(folder.resolve("studio")).resolve("studio.yaml"), """
                    models:
                      daily_cap: {requests: 32}
                      providers: {home: {base_url: "%s"}}
                      roles: {default: [], judges: home}
                    """.formatted(
                            model.url()));

            PackagedProgram.Outcome capped =
                    program.with("VIDEO_AGENT_DISABLE_LLM", "0").run("judge", "pairs", "pairs.jsonl", "--json");

            assertThat(capped.exitCode()).isEqualTo(1);
            assertThat(Stream.of("/overall/judged", "/overall/accuracy/value", "/unjudged/0/reason", "/spend/requests"))
                    .map(path -> capped.json().at(path).asText())
                    .containsExactly("16", "1.0", "cap-reached", "32");
        }
    }

    @Test
    void doctorNamesWhatIsMissingAndHowToMendIt() throws Exception {
        assertThat(program.run("doctor").exitCode()).isZero();

        PackagedProgram.Outcome bare = program.with("PATH", "")
                .with("BOWERBIRD_CACHE", folder.toString())
                .run("doctor", "--json");

        assertThat(bare.exitCode()).isEqualTo(1);
        assertThat(bare.json()
                        .valueStream()
                        .filter(check -> check.path("status").asText().equals("missing")))
                .allMatch(check -> check.path("remedy").asText().contains("./bowerbird setup"))
                .map(check -> check.path("name").asText())
                .containsExactly("ffmpeg", "database", "fonts", "voice");
    }

    @Test
    void aFaultInThePinsIsNamedByTheDoctorAndLeavesTheLabChannelsFitnessAlone() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("studio")).resolve("studio.yaml"),
                "lab_channel: lab\nchannels: [{id: main}, {id: lab, genes: {voice: nobody}}]");

        assertThat(program.run("doctor").out()).contains("the genes section of lab");
        assertThat(program.run("fitness", "refresh", "--json")
                        .json()
                        .path("channel")
                        .asText())
                .isEqualTo("lab");
        program.run("scoreboard", "export", "-o", folder + "/new/");
        assertThat(folder.resolve("new/metrics.csv")).isRegularFile();
    }

    @Test
    void mongoUrlIsUsedInsteadOfTheEmbeddedDatabaseAndItsPasswordIsNeverShown() throws Exception {
        try (EmbeddedDatabase other =
                EmbeddedDatabase.join(new StudioFolder(folder.resolve("other")).create(), Fixtures.TOOLS)) {
            PackagedProgram.Outcome good =
                    program.with("MONGO_URL", other.connectionString()).run("review", "list", "--json");
            String wrongPassword = other.connectionString().replaceFirst(":\\w+@", ":open-sesame@");
            PackagedProgram.Outcome bad =
                    program.with("MONGO_URL", wrongPassword).run("review", "list");

            assertThat(good.out()).isEqualToIgnoringWhitespace("[]");
            assertThat(folder.resolve("studio/data/mongodb")).doesNotExist();
            assertThat(bad.exitCode()).isEqualTo(1);
            assertThat(bad.err()).contains("MONGO_URL").doesNotContain("open-sesame");
        }
    }
}
