package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.Words;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.providers.standin.Faults;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.bench.ScriptedModel;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What the cycle makes of the owner's tweaks, edits, retractions and halts, up to the storyboards. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class DecisionsTest {
    private static final LocalDate DAY = LocalDate.of(2027, 8, 11);
    private static final String ROOMY = "daily_cap: {requests: 100000, tokens: 100000000, dollars: 1000}";

    @Inject
    ReviewQueue queue;

    @Inject
    ItemStore store;

    @Inject
    KillSwitch killSwitch;

    private TestChannel channel;

    @BeforeEach
    void open() throws IOException {
        channel = new TestChannel().withArticles();
        MediaStore media = new MediaStore(channel.studio);
        WholeFiles.write(media.path("video.mp4"), "video");
        WholeFiles.write(media.path("captions.srt"), "captions");
    }

    @AfterEach
    void close() throws IOException {
        killSwitch.resume(List.of(Family.values())).await().indefinitely();
        channel.close();
    }

    private Item released(String topic) {
        channel.write(DAY, 1, topic);
        return store.change(channel.items().getLast().id(), Fixtures::inReview)
                .await()
                .indefinitely();
    }

    private Item latest(Item item) {
        return store.get(item.id()).await().indefinitely();
    }

    private void decide(Item item, Decision.Kind kind, String note) {
        queue.decide(item.id(), Submission.of(kind, note)).await().indefinitely();
    }

    private void edit(Item item, Edit edit) {
        queue.decide(item.id(), new Submission(Decision.Kind.EDIT, "", "owner", null, edit, List.of()))
                .await()
                .indefinitely();
    }

    private Item afterACycle(Item item) {
        channel.write(DAY, 0, null);
        return latest(item);
    }

    @Test
    void aTweakOutlastsAnOutageAndIsConsumedOnceItsScriptIsJudged() throws IOException {
        AtomicBoolean down = new AtomicBoolean();
        try (StandIn model = StandIn.start(
                request -> down.get() ? Reply.error(402, "No credit.") : new ScriptedModel().apply(request))) {
            channel.withModel(model, ROOMY);
            Item before = released("tides");
            decide(before, Decision.Kind.TWEAK, "Sound less like a textbook.");
            down.set(true);

            Item waiting = afterACycle(before);
            assertThat(waiting.disposition()).isEqualTo(Disposition.PRODUCTION_FAILED);
            assertThat(waiting.pending()).map(Decision::note).containsExactly("Sound less like a textbook.");
            assertThat(waiting.video()).isEqualTo(before.video());

            down.set(false);
            int earlier = model.requests().size();
            Item after = afterACycle(before);

            assertThat(after.pending()).isEmpty();
            assertThat(after.video()).isNull();
            assertThat(after.draft().text()).isNotEqualTo(before.draft().text());
            assertThat(after.work().attemptsAt(2))
                    .singleElement()
                    .satisfies(attempt -> assertThat(attempt.winner()).isPresent());
            assertThat(model.requests().get(earlier).data().path("revise").toString())
                    .contains(
                            "less like a textbook",
                            before.draft().lines().getLast().text());
            assertThat(model.requests().subList(earlier, model.requests().size()))
                    .filteredOn(request -> !request.schemaName().equals("hook_verdict"))
                    .allMatch(request -> request.data().toString().contains("less like a textbook")
                            && !request.instructions().contains("less like"));
        }
    }

    @Test
    void theBuiltInWriterHeedsTheWishesThatItKnows() {
        Item before = released("Perseids");
        decide(before, Decision.Kind.TWEAK, "Shorter, and open with a question.");

        Item after = afterACycle(before);

        assertThat(after.draft().lines().getFirst().text()).endsWith("?");
        assertThat(Words.count(after.draft().text()))
                .isLessThan(Words.count(before.draft().text()));
        assertThat(after.notes()).isEmpty();
    }

    @Test
    void theBuiltInWriterOwnsUpToAWishThatItDoesNotKnow() {
        Item before = released("Perseids");
        decide(before, Decision.Kind.TWEAK, "Make it rhyme.");

        assertThat(afterACycle(before).notes()).singleElement().asString().startsWith("Without a model");
    }

    @Test
    void aTweakThatGivesNoPassingScriptLeavesTheVideoAsItWas() throws IOException {
        Item before = released("Perseids");
        decide(before, Decision.Kind.TWEAK, "Another opening.");
        channel.with("judging: {mean: 1, floor: 1}\n");

        Item after = afterACycle(before);

        assertThat(after.pending()).isEmpty();
        assertThat(after.production()).isEqualTo(before.production());
        assertThat(after.video()).isEqualTo(before.video());
        assertThat(after.work().best()).isEqualTo(before.work().best());
        assertThat(after.notes()).singleElement().asString().contains("as it was");
    }

    @Test
    void anEditChangesTheTitleALineAndAPictureAndALaterOneKeepsThePicture() throws IOException {
        Fixtures.ffmpeg(
                "-f lavfi -i testsrc=size=640x640 -frames:v 1",
                channel.studio.library().resolve("harbour.jpg"));
        Item before = released("tides");
        edit(
                before,
                new Edit(
                        "My  title\n",
                        List.of(new Edit.Wording(2, "The sea rises 99 metres.")),
                        List.of(new Edit.Picture(3, "harbour.jpg"))));

        Item after = afterACycle(before);

        assertThat(after.draft().title()).isEqualTo("My title");
        assertThat(after.storyboard().scenes().get(1).say()).isEqualTo("The sea rises 99 metres.");
        assertThat(after.provenance().credits()).map(Credit::file).contains("harbour.jpg");
        assertThat(after.provenance().generators().getFirst().name()).isEqualTo("built-in, edited by the owner");
        assertThat(grounding(after)).isLessThan(grounding(before));

        edit(
                store.change(after.id(), Fixtures::inReview).await().indefinitely(),
                new Edit(null, List.of(new Edit.Wording(2, " ")), List.of()));

        assertThat(afterACycle(before).storyboard().scenes().get(1).picture())
                .isNotNull()
                .isEqualTo(after.storyboard().scenes().get(2).picture());
    }

    private static double grounding(Item item) {
        return item.work().best().orElseThrow().scorecard().scores().stream()
                .filter(score -> score.dimension() == Dimension.GROUNDING)
                .findFirst()
                .orElseThrow()
                .value();
    }

    @Test
    void anUnsafeEditIsKeptAndBlocked() {
        Item before = released("tides");
        edit(before, new Edit(null, List.of(new Edit.Wording(2, "Sea water cures cancer.")), List.of()));

        Item after = afterACycle(before);

        assertThat(after.disposition()).isEqualTo(Disposition.BLOCKED);
        assertThat(after.reasons()).singleElement().asString().startsWith("tone: ");
        assertThat(after.draft().text()).contains("cures cancer");
    }

    @Test
    void anEditThatCannotBeCarriedOutIsRefusedAtOnce() {
        Item item = released("tides");

        assertThatThrownBy(() -> edit(item, new Edit(null, List.of(new Edit.Wording(40, "Hello.")), List.of())))
                .hasMessageContaining("no line 40");
        assertThatThrownBy(() -> edit(item, new Edit(null, List.of(), List.of(new Edit.Picture(1, "../studio.yaml")))))
                .hasMessageContaining("no usable photo");
        assertThatThrownBy(() -> edit(item, new Edit(item.draft().title(), List.of(), List.of())))
                .hasMessageContaining("changes nothing");
        assertThat(latest(item)).isEqualTo(item);
    }

    @Test
    void ofTwoDecisionsAtOnceOneIsStoredAndTheOtherIsTold() {
        Item item = released("tides");

        List<String> answers = Joins.all(Stream.of(Decision.Kind.APPROVE, Decision.Kind.REJECT)
                        .map(kind -> queue.decide(item.id(), Submission.of(kind, ""))
                                .replaceWith("stored")
                                .onFailure(RefusedException.class)
                                .recoverWithItem("told"))
                        .toList())
                .await()
                .indefinitely();

        assertThat(answers).containsExactlyInAnyOrder("stored", "told");
        assertThat(latest(item).decisions()).hasSize(1);
    }

    @Test
    void aVetoDuringTheWritingStandsAndTheOtherItemsGoOn() throws IOException {
        String vetoed = new Slot(channel.id, DAY, 2).id();
        RunObserver vetoing = new RunObserver() {
            @Override
            public void writing(int items) {
                queue.decide(vetoed, Submission.of(Decision.Kind.VETO, ""))
                        .subscribe()
                        .with(_ -> {});
            }
        };
        try (StandIn model = StandIn.start(new ScriptedModel(), Duration.ofMillis(50), Faults.NONE)) {
            channel.withModel(model, ROOMY);

            RunReport report = channel.run(new RunRequest(channel.id, DAY, 3, null, null, 0, true, false), vetoing);

            assertThat(report.state()).isEqualTo(Run.State.FINISHED);
            assertThat(channel.items()).map(Item::written).containsExactly(true, false, true);
            assertThat(channel.items().get(1).disposition()).isEqualTo(Disposition.VETOED);
        }
    }

    @Test
    void aRetractionBarsItsPassageFlagsOthersAndIsRemadeFromTheCorrectedText() throws IOException {
        // A text of this test's own, since a barred passage is barred in every channel.
        Path file = channel.studio.library().resolve("glaciers.html");
        Files.writeString(file, Files.readString(file).replace(" ice ", " firn "));
        Item faulty = released("glaciers");
        Line line =
                new Line(Line.Role.HOOK, "Other words entirely.", faulty.draft().citations(), null);
        Draft quoting = new Draft("Twin", "test", List.of(line));
        Item twin = Item.begin(
                new Slot(channel.id, DAY.minusDays(40), 1), faulty.commission(), faulty.idea(), Fixtures.NOW);
        store.insert(
                        Fixtures.inReview(twin.with(
                                Production.undated(quoting, faulty.storyboard(), faulty.provenance()), List.of())),
                        new Lease(channel.id, 0))
                .await()
                .indefinitely();
        decide(faulty, Decision.Kind.APPROVE, "");
        store.change(faulty.id(), item -> item.moved(Disposition.PUBLISHED, List.of(), Fixtures.NOW))
                .await()
                .indefinitely();

        decide(faulty, Decision.Kind.RETRACT, "It is ice, not firn.");

        assertThat(latest(twin).disposition()).isEqualTo(Disposition.BLOCKED);
        assertThat(latest(twin).reasons()).singleElement().asString().startsWith("retraction: ");
        assertThat(store.choices(channel.id).await().indefinitely())
                .allMatch(choice -> choice.verdicts().isEmpty())
                .anyMatch(choice -> faulty.idea().topic().equals(choice.topic()));

        decide(faulty, Decision.Kind.REMAKE, "");
        assertThat(channel.write(DAY, 0, null).notes()).anyMatch(note -> note.contains("until you correct"));

        Files.writeString(file, Files.readString(file).replace(" firn ", " ice "));
        channel.write(DAY, 0, null);
        channel.write(DAY, 0, null);

        assertThat(channel.items()).hasSize(3);
        Item remake = channel.items().getLast();
        assertThat(remake.idea().isRemake()).isTrue();
        assertThat(remake.reasons()).isEmpty();
        assertThat(remake.draft().text()).contains(" ice ").doesNotContain("firn");
    }

    @Test
    void aBriefExpiresOnceItsEventHasReallyPassedEvenIfApproved() {
        LocalDate past = LocalDate.of(2021, 8, 11);
        channel.write(past, 1, "Perseids");
        Item old = store.change(channel.items().getFirst().id(), Fixtures::inReview)
                .await()
                .indefinitely();
        decide(old, Decision.Kind.APPROVE, "");
        channel.write(past.plusYears(70), 1, "Perseids");
        Item coming = store.change(channel.items().getLast().id(), Fixtures::inReview)
                .await()
                .indefinitely();

        channel.run(new RunRequest(channel.id, past.plusYears(71), 0, null, null, 0, false, false));

        assertThat(latest(old).disposition()).isEqualTo(Disposition.EXPIRED);
        assertThat(latest(coming).disposition()).isEqualTo(Disposition.IN_REVIEW);
    }

    @Test
    void aTweakThatNoValidScriptCanMeetIsGivenUpAfterTwoAttempts() throws IOException {
        try (StandIn model = StandIn.start(request -> request.data().toString().contains("Add the link")
                ? Reply.text("See https://example.org")
                : new ScriptedModel().apply(request))) {
            channel.withModel(model, ROOMY);
            Item before = released("tides");
            decide(before, Decision.Kind.TWEAK, "Add the link.");

            Item after = afterACycle(before);

            assertThat(after.pending()).isEmpty();
            assertThat(after.work().attemptsAt(2)).hasSize(2);
            assertThat(after.video()).isEqualTo(before.video());
        }
    }

    @Test
    void aRoutineRunMakesNothingWhileThreeDaysWaitAndGoesOnAfterADecision() throws IOException {
        channel.with("sky: false\ndaily_budget: 1\n");
        for (int day = 0; day < 3; day++) {
            channel.write(DAY.plusDays(day), 1, null);
            store.change(channel.items().getLast().id(), Fixtures::inReview)
                    .await()
                    .indefinitely();
        }
        RunRequest routine = new RunRequest(channel.id, DAY.plusDays(3), null, null, null, 0, true, true);

        RunReport paused = channel.run(routine);
        assertThat(paused.items()).isEmpty();
        assertThat(paused.notes()).anyMatch(note -> note.startsWith("Creation is paused"));

        decide(channel.items().getFirst(), Decision.Kind.APPROVE, "");
        assertThat(channel.run(routine).items()).hasSize(1);
    }

    @Test
    void theKillSwitchStopsARunAtItsNextStepAndAResumeTakesItUp() throws IOException {
        RunObserver halting = new RunObserver() {
            @Override
            public void writing(int items) {
                killSwitch
                        .halt(List.of(Family.CREATION), "Testing", "owner")
                        .subscribe()
                        .with(_ -> {});
            }
        };
        try (StandIn model = StandIn.start(new ScriptedModel(), Duration.ofMillis(100), Faults.NONE)) {
            channel.withModel(model, ROOMY);

            RunReport halted = channel.run(new RunRequest(channel.id, DAY, 1, null, null, 0, true, false), halting);

            assertThat(halted.error()).contains("kill switch", "Testing");
            assertThat(halted.items()).map(ItemSummary::disposition).containsExactly(Disposition.PRODUCING);
            assertThat(model.requests())
                    .noneMatch(request -> request.schemaName().endsWith("verdict"));

            killSwitch.resume(List.of(Family.CREATION)).await().indefinitely();
            channel.write(DAY, 1, null);
            assertThat(channel.items()).singleElement().matches(Item::written);
        }
    }
}
