package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.SwitchedModels;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.judging.grounding.Doubter;
import dev.bowerbird.production.explainer.language.Sentences;
import dev.bowerbird.providers.local.LocalModels;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import dev.bowerbird.signals.WikipediaStandIn;
import dev.bowerbird.studio.bench.ScriptedModel;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What the cycle does with each verdict. The local model supports nothing, so only a source's own words pass. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class GroundedCycleTest {
    private static final LocalDate DAY = LocalDate.of(2027, 8, 11);
    private static final String ROOMY = "daily_cap: {requests: 100000, tokens: 100000000, dollars: 1000}";
    private static final String INVENTED = "Sailors once kept them in barrels as pets.";
    private static final ScriptedModel USUAL = new ScriptedModel();

    @Inject
    SwitchedModels local;

    @Inject
    ReviewQueue queue;

    @Inject
    ItemStore store;

    private TestChannel channel;

    @BeforeEach
    void open() throws IOException {
        channel = new TestChannel().withArticles();
        local.use(new Doubter());
        MediaStore media = new MediaStore(channel.studio);
        WholeFiles.write(media.path("video.mp4"), "video");
        WholeFiles.write(media.path("captions.srt"), "captions");
    }

    @AfterEach
    void close() throws IOException {
        local.use(LocalModels.NONE);
        channel.close();
    }

    /** A writer that copies its passages, but for one line. */
    private static StandIn writing(Function<Request, String> secondLine) throws IOException {
        return StandIn.start(request -> {
            if (!request.schemaName().equals("script")) {
                return USUAL.apply(request);
            }
            JsonNode passage = request.data()
                    .path("passages")
                    .valueStream()
                    .max(Comparator.comparingInt(
                            any -> any.path("text").asText().length()))
                    .orElseThrow();
            List<String> lines =
                    new ArrayList<>(Sentences.of(passage.path("text").asText()).subList(0, 5));
            Optional.ofNullable(secondLine.apply(request)).ifPresent(line -> lines.add(1, line));
            List<String> cites = List.of(passage.path("id").asText());
            return Reply.text(Json.write(Map.of(
                    "shape", "story",
                    "title", "The octopus",
                    "closing", "",
                    "lines",
                            lines.stream()
                                    .map(line -> Map.of("text", line, "cites", cites))
                                    .toList())));
        });
    }

    private Item written(StandIn model) throws IOException {
        channel.with("writing: {drafts: 1, revisions: 0}")
                .withModel(model, ROOMY)
                .write(DAY, 1, "octopus");
        assertThat(model.complaints()).isEmpty();
        return channel.items().getFirst();
    }

    private Item edited(Item item, int line, String text) {
        if (item.disposition() == Disposition.PRODUCING) {
            store.change(item.id(), Fixtures::inReview).await().indefinitely();
        }
        Edit edit = new Edit(null, List.of(new Edit.Wording(line, text)), List.of());
        queue.decide(item.id(), new Submission(Decision.Kind.EDIT, "", "owner", null, edit, List.of()))
                .await()
                .indefinitely();
        channel.write(DAY, 0, null);
        return store.get(item.id()).await().indefinitely();
    }

    @Test
    void anUnsupportedClaimGoesBackToTheWriterByNameAndThenToTheOwner() throws IOException {
        try (StandIn stubborn = writing(_ -> INVENTED)) {
            Item item = written(stubborn);

            assertThat(stubborn.requests())
                    .filteredOn(request -> request.data().hasNonNull("retake"))
                    .singleElement()
                    .satisfies(retake -> assertThat(
                                    retake.data().at("/retake/faults").toString())
                            .contains("Line 2 is unsupported", INVENTED));
            assertThat(item.written()).as("%s", item.reasons()).isTrue();
            assertThat(item.doubts()).extracting(Claim::text).containsExactly(INVENTED);
            assertThat(item.judged().orElseThrow().scorecard().opinions())
                    .extracting(Opinion::judge)
                    .contains("claims")
                    .doesNotContain("citations");
        }
    }

    @Test
    void aRetakeThatIsWorseLeavesTheOwnerTheFirstDraft() throws IOException {
        try (StandIn model =
                writing(request -> request.data().hasNonNull("retake") ? "This cures cancer." : INVENTED)) {
            Item item = written(model);

            assertThat(item.work().attempts()).hasSize(2);
            assertThat(item.draft().text()).contains(INVENTED);
            assertThat(item.doubts()).hasSize(1);
        }
    }

    @Test
    void theLibraryAndWikipediaSupportWhatTheSourceDoesNot() throws IOException {
        String shelved = "Glass sponges can live for thousands of years.";
        Files.writeString(
                channel.studio.library().resolve("sponges.txt"),
                "Sponges\n\n" + shelved + " They grow very slowly in the cold of the deep sea.");
        try (StandIn model = writing(_ -> shelved + " " + INVENTED);
                var server = new dev.bowerbird.signals.StandIn()) {
            new WikipediaStandIn(server)
                    .article(
                            "Octopus keeping",
                            INVENTED + " The custom was common on the long voyages of the age of sail.");
            channel.with("writing: {drafts: 1, revisions: 0}\nsignals: {wikipedia_url: \"%s\"}"
                            .formatted(server.at("/")))
                    .withModel(model, ROOMY)
                    .write(DAY, 1, "octopus");

            Item item = channel.items().getFirst();

            assertThat(item.work().attempts()).hasSize(1);
            assertThat(item.grounding().orElseThrow().with(Verdict.SUPPORTED))
                    .extracting(Claim::source)
                    .contains(
                            "octopus.txt",
                            "sponges.txt",
                            server.at("/wiki/Octopus_keeping").toString());
        }
    }

    @Test
    void anEditThatTheEphemerisContradictsIsBlockedUntilItIsMended() {
        RunReport report = channel.write(DAY, 1, "Perseids");
        Item brief = channel.items().getFirst();
        assertThat(report.items().getFirst().grounding().summary()).matches("Claims checked: \\d+ supported.");

        Item wrong = edited(brief, 2, "The Perseids peak on 19 August.");

        assertThat(wrong.disposition()).isEqualTo(Disposition.BLOCKED);
        assertThat(wrong.reasons()).singleElement().asString().contains("claims: Line 2 is contradicted", "13 August");

        Item unproven = edited(wrong, 2, INVENTED);

        assertThat(unproven.disposition()).isEqualTo(Disposition.PRODUCING);
        assertThat(unproven.doubts()).extracting(Claim::verdict).containsExactly(Verdict.UNSUPPORTED);
    }

    @Test
    void anExemptCategoryIsJudgedByItsCitations() throws IOException {
        channel.with("judging: {categories: {explainer: {claims: exempt}}}");

        assertThat(channel.write(DAY, 1, "octopus")
                        .items()
                        .getFirst()
                        .grounding()
                        .summary())
                .contains("citation coverage", "exempt");
    }
}
