package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Region;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.bench.ScriptedModel;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class FormatsCycleTest {
    private static final LocalDate DAY = LocalDate.of(2027, 8, 11);
    private static final String ROOMY = "daily_cap: {requests: 100000, tokens: 100000000, dollars: 1000}";
    private static final String ONE_DRAFT = "writing: {drafts: 1}\n";
    private static final String SUEZ = """
            # The Suez Canal

            The Suez Canal is about 193 kilometers long. Sea water flows freely from the Mediterranean to the Red Sea without a single lock.

            The Suez Canal opened to ships in 1869. A tanker saves more than a week by avoiding the long voyage around Africa.

            The Suez Canal carries about 12% of world trade. Hundreds of tropical fish species have swum north into the Mediterranean.
            """;

    @Inject
    ReviewQueue queue;

    @Inject
    ItemStore store;

    private TestChannel channel;

    @BeforeEach
    void open() throws IOException {
        channel = new TestChannel();
        // Other tests share the library, and what it holds decides which formats have something to offer.
        Files.move(channel.studio.library(), sharedLibrary());
        Files.createDirectory(channel.studio.library());
        MediaStore media = new MediaStore(channel.studio);
        WholeFiles.write(media.path("video.mp4"), "video");
        WholeFiles.write(media.path("captions.srt"), "captions");
    }

    @AfterEach
    void close() throws IOException {
        channel.close();
        Scratch.at(channel.studio.library()).close();
        Files.move(sharedLibrary(), channel.studio.library());
    }

    private Path sharedLibrary() {
        return channel.studio.library().resolveSibling("shared-library");
    }

    private RunReport write(String format) {
        return channel.run(new RunRequest(channel.id, DAY, null, null, null, 0, true, false).withFormat(format));
    }

    private Item decided(Item item, Decision.Kind kind, String note, Edit edit) {
        if (store.get(item.id()).await().indefinitely().disposition() == Disposition.PRODUCING) {
            store.change(item.id(), Fixtures::inReview).await().indefinitely();
        }
        queue.decide(item.id(), new Submission(kind, note, "owner", null, edit, List.of()))
                .await()
                .indefinitely();
        channel.write(DAY, 0, null);
        return store.get(item.id()).await().indefinitely();
    }

    private Item edited(Item item, int line, String text) {
        return decided(item, Decision.Kind.EDIT, "", new Edit(null, List.of(new Edit.Wording(line, text)), List.of()));
    }

    @Test
    void aQuizChannelMakesOnlyQuizzesWithoutAModelAndSaysWhyItMakesNoMeme() throws IOException {
        Files.writeString(channel.studio.library().resolve("suez.md"), SUEZ);
        RunReport report = channel.with("formats: [Quizzes, meme]").write(DAY, 2, null);

        assertThat(report.notes()).anyMatch(note -> note.contains("No meme is offered") && note.contains("model"));
        assertThat(channel.items()).hasSize(1);
        Item quiz = channel.items().getFirst();
        assertThat(quiz.draft().lines())
                .allMatch(line -> !line.citations().isEmpty())
                .extracting(Line::text)
                .hasSize(6)
                .contains("193 kilometers.", "1869.", "12%.");
        assertThatThrownBy(() -> edited(quiz, 2, "7 miles.")).hasMessageContaining("stay as they are");
        assertThatThrownBy(() -> edited(quiz, 2, "")).hasMessageContaining("together with its answer");
        assertThat(decided(quiz, Decision.Kind.TWEAK, "Ask about camels", null).notes())
                .anyMatch(note -> note.contains("Without a model, a tweak can only"));
    }

    @ParameterizedTest
    @CsvSource({"quiz, 10, 2", "quiz, 18, 4", "countdown, 12, 3"})
    void aShortLengthGetsFewerPartsAndPassesTheJudges(String format, int seconds, int lines) throws IOException {
        Files.writeString(channel.studio.library().resolve("suez.md"), SUEZ);

        channel.run(new RunRequest(channel.id, DAY, null, null, null, 0, true, false)
                .withFormat(format)
                .withSpec(new VideoSpec(null, seconds)));

        Item item = channel.items().getFirst();
        assertThat(item.reasons()).isEmpty();
        assertThat(item.draft().lines()).hasSize(lines);
    }

    @Test
    void aCountdownEndsOnTheAnswerToItsOpeningAndIsNumberedAgainAfterAnEdit() throws IOException {
        Files.writeString(channel.studio.library().resolve("suez.md"), SUEZ);
        write("countdown");

        Item countdown = channel.items().getFirst();
        List<Line> lines = countdown.draft().lines();
        assertThat(lines.getFirst().text()).endsWith("?");
        assertThat(lines.getFirst().citations()).isEqualTo(lines.getLast().citations());
        List<Scene> scenes = edited(countdown, 3, "").storyboard().scenes();
        assertThat(scenes.get(1).say())
                .isEqualTo(
                        "Number %d. %s".formatted(lines.size() - 2, lines.get(1).text()));
        assertThat(scenes.getLast().say()).startsWith("Number 1. ");
        assertThat(scenes)
                .map(scene -> scene.overlays().getFirst())
                .containsOnly(scenes.getFirst().overlays().getFirst());
    }

    @Test
    void aModelsQuestionWithTwoRightOptionsIsDropped() throws IOException {
        Files.writeString(
                channel.studio.library().resolve("suez.md"), SUEZ + "\n" + Resources.text("samples/tides.md"));
        List<Map<String, Object>> questions = List.of(
                question(
                        "How long is the Suez Canal?",
                        "193 kilometers",
                        "The Suez Canal is about 193 kilometers long.",
                        "p1"),
                question("Which sea does it reach?", "Red Sea", "The Suez Canal reaches the Red Sea.", "p1"),
                question("When did ships first pass through?", "1869", "The Suez Canal opened to ships in 1869.", "p2"),
                question(
                        "What share of world trade goes that way?",
                        "12%",
                        "The Suez Canal carries about 12% of world trade.",
                        "p3"));
        try (StandIn model = StandIn.start(request -> switch (request.schemaName()) {
            case "quiz" -> json(Map.of("title", "A quiz on the Suez Canal", "questions", questions));
            case "quiz_solution" ->
                json(Map.of(
                        "answers",
                        request.data()
                                .path("questions")
                                .valueStream()
                                .map(FormatsCycleTest::solved)
                                .toList()));
            default -> new ScriptedModel().apply(request);
        })) {
            channel.with(ONE_DRAFT).withModel(model, ROOMY);
            channel.run(new RunRequest(channel.id, DAY, null, null, null, 0, true, false).withFormat("quiz"));
            assertThat(model.complaints()).isEmpty();
        }
        assertThat(channel.items().getFirst().draft().text()).contains("1869.").doesNotContain("Which sea", "Wrong");
    }

    private static Map<String, Object> question(String question, String answer, String fact, String cites) {
        return Map.of(
                "question",
                question,
                "answer",
                answer,
                "wrong",
                List.of("Wrong one", "Wrong two"),
                "fact",
                fact,
                "cites",
                cites,
                "remark",
                "");
    }

    private static Map<String, List<Integer>> solved(JsonNode question) {
        boolean ambiguous = question.path("question").asText().startsWith("Which sea");
        return Map.of(
                "true_options",
                IntStream.rangeClosed(1, 3)
                        .filter(option -> ambiguous
                                || !question.path("options")
                                        .path(option - 1)
                                        .asText()
                                        .startsWith("Wrong"))
                        .boxed()
                        .toList());
    }

    @Test
    void aMemeTakesTheCriticsFavouriteAndIsReleasedWithItsTemplateCredited() throws IOException {
        TinyRenders.installWhole();
        Item meme = meme(5, false);

        assertThat(meme.reasons()).isEmpty();
        assertThat(meme.disposition()).isEqualTo(Disposition.IN_REVIEW);
        assertThat(meme.draft().text()).isEqualTo("Me: Clouds");
        assertThat(meme.provenance().credits()).extracting(Credit::licence).containsExactly("CC BY 4.0");
        assertThat(meme.storyboard().scenes().getLast().drawing())
                .isInstanceOfSatisfying(
                        Drawing.Meme.class,
                        shown -> assertThat(shown.texts().getLast().box()).isEqualTo(new Region(0.5, 0.5, 0.5, 0.5)));
    }

    @Test
    void aMemeIsParkedWhenTheCriticLikesNoJoke() throws IOException {
        Item meme = meme(2, true);

        assertThat(meme.disposition()).isEqualTo(Disposition.PARKED);
        assertThat(meme.reasons()).anyMatch(reason -> reason.contains("The critic gave the best joke 2 of 5"));
    }

    private Item meme(int bestScore, boolean scriptsOnly) throws IOException {
        Path memes = Files.createDirectories(channel.studio.library().resolve("memes"));
        Fixtures.ffmpeg("-f lavfi -i color=white:size=64x64 -frames:v 1", memes.resolve("panels.png"));
        Files.writeString(
                memes.resolve("boxes.csv"), "file,left,top,width,height\npanels,50,0,50,50\npanels,50,50,50,50");
        Files.writeString(
                memes.resolve("credits.csv"), "file,title,author,licence\npanels.png,Panels,A test,CC BY 4.0");
        try (StandIn model = StandIn.start(request -> joking(request, bestScore))) {
            channel.with(ONE_DRAFT + "niche: stargazing").withModel(model, ROOMY);
            RunReport report = channel.run(
                    new RunRequest(channel.id, DAY, null, null, null, 0, scriptsOnly, false).withFormat("meme"));
            assertThat(model.complaints()).isEmpty();
            assertThat(report.notes()).noneMatch(note -> note.contains("boxes.csv"));
        }
        return channel.items().getFirst();
    }

    private static Reply joking(Request request, int bestScore) {
        return switch (request.schemaName()) {
            case "meme_ideas" -> json(Map.of("ideas", List.of("Tripods", "Clouds")));
            case "meme_criticism" ->
                json(Map.of(
                        "verdicts",
                        List.of(Map.of("note", "", "score", 1), Map.of("note", "Be specific.", "score", bestScore))));
            case "meme" ->
                json(Map.of(
                        "template",
                        "t1",
                        "texts",
                        List.of("Me:", request.data().path("idea").asText()),
                        "title",
                        "Every time",
                        "shape",
                        "contrast"));
            default -> new ScriptedModel().apply(request);
        };
    }

    private static Reply json(Object reply) {
        return Reply.text(Json.write(reply));
    }
}
