package dev.bowerbird.evolution.proposals;

import static dev.bowerbird.evolution.proposals.ProposalRig.child;
import static dev.bowerbird.evolution.proposals.ProposalRig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Vault;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.item.Video;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ProposalsTest {
    private static final String PLAYFUL = "\"tone\": \"playful\"";
    private static final String LOOP = "\"ending\": \"loop\"";
    private static final String OWNER = "owner";

    @Inject
    Proposals proposals;

    @Inject
    ProposalStore store;

    @Inject
    Outcomes outcomes;

    @Inject
    Lab lab;

    @Inject
    KillSwitch killSwitch;

    @Inject
    Closures closures;

    @Inject
    MediaStore media;

    @Inject
    Vault vault;

    @Inject
    Clock clock;

    private ProposalRig rig;

    @BeforeEach
    void open() throws IOException {
        rig = new ProposalRig();
    }

    @AfterEach
    void close() throws IOException {
        rig.close();
    }

    private Stage stage(String id) {
        return done(proposals.find(id)).stage();
    }

    private void fillTheCap() throws IOException {
        for (int number = 2; number <= 4; number++) {
            rig.addByHand(child(number, "\"target_seconds\": " + (20 + number)));
        }
    }

    private void scoreTwo() {
        rig.score("variant_1", Fixtures.NOW, 0.8, 0.8, 0.8);
        rig.score("variant_3", Fixtures.NOW, 0.3, 0.3, 0.3);
    }

    @Test
    void aGreenProposalWaitsWithItsSamplesUntilAPersonMergesItOnce() throws Exception {
        List<StoredProposal> twice = done(Joins.all(List.of(
                proposals.submit(child(2, PLAYFUL), Source.BREEDING),
                proposals.submit(child(2, PLAYFUL), Source.API))));
        StoredProposal green = twice.getFirst();
        done(proposals.resume());

        assertThat(twice).map(StoredProposal::stage).containsOnly(Stage.GREEN);
        assertThat(done(proposals.list()))
                .singleElement()
                .extracting(StoredProposal::attempts)
                .isEqualTo(1);
        assertThat(green.sample().genomeHash())
                .isNotEqualTo(green.parentSample().genomeHash());
        assertThat(rig.alerts()).singleElement().asString().contains("proposal-waits", "variant_2");
        assertThat(rig.living()).containsExactly("variant_1");

        done(Joins.all(List.of(proposals.merge(green.id(), OWNER), proposals.merge(" Variant_2", OWNER))));

        assertThat(stage(green.id())).isEqualTo(Stage.MERGED);
        assertThat(rig.living()).containsExactly("variant_1", "variant_2");
        assertThat(rig.commits()).containsExactly("Seed the shipped variants", "Add variant_2, a child of variant_1");
        assertThat(done(proposals.submit(child(2, PLAYFUL), Source.API)).stage())
                .isEqualTo(Stage.MERGED);
    }

    @Test
    void withTheToggleOnAGreenProposalMergesItselfAndTheParentsSampleIsReused() throws Exception {
        rig.configure("autonomous_merge: Yes", "");
        StoredProposal first = done(proposals.submit(child(2, PLAYFUL), Source.BREEDING));
        StoredProposal.Screening made = first.parentSample();
        StoredProposal.Screening marked =
                new StoredProposal.Screening(made.genomeHash(), made.video(), "Made before", made.script());
        done(store.change(first.id(), now -> now.screened(now.genes(), now.sample(), marked)));

        StoredProposal second = done(proposals.submit(child(3, LOOP), Source.BREEDING));

        assertThat(second.stage()).isEqualTo(Stage.MERGED);
        assertThat(second.parentSample()).isEqualTo(marked);
        assertThat(rig.living()).hasSize(3);
        assertThat(rig.alerts()).hasSize(2).allMatch(alert -> alert.contains("proposal-merged"));
    }

    @Test
    void aRedProposalNeverMergesAndItsSecretIsNeverStored() throws Exception {
        rig.configure("autonomous_merge: true", "");
        String key = "sk-or-v1-" + Hashes.of("made up");

        StoredProposal red = done(proposals.submit(child(2, "variant_1", PLAYFUL, "Use " + key, key), Source.API));
        done(proposals.resume());

        assertThat(red.findings()).anyMatch(Verdict.Finding::secret);
        assertThat(done(ProposalEntity.<ProposalEntity>listAll()))
                .singleElement()
                .extracting(entity -> entity.body.toJson())
                .asString()
                .doesNotContain(Hashes.of("made up"));
        assertThatThrownBy(() -> done(proposals.merge(red.id(), OWNER)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("the gate turned it down");
        assertThat(rig.commits()).hasSize(1);
        assertThat(done(proposals.nextVariantId())).isEqualTo("variant_2");
    }

    @Test
    void aRightGuessAtASecretHaltsEvolutionButOnlyWhenTheVerdictWouldHaveShownIt() throws IOException {
        String weak = "purple walrus";
        vault.write("guessed.test", weak);
        try {
            done(proposals.submit(child(2, "variant_1", PLAYFUL, weak, ""), Source.BREEDING));
            done(proposals.submit(child(2, "variant_1", "\"tone\": \"rude\"", weak, ""), Source.API));
            assertThat(done(killSwitch.halts())).isEmpty();

            StoredProposal guess = done(proposals.submit(child(2, "variant_1", LOOP, weak, ""), Source.API));

            assertThat(guess.stage()).isEqualTo(Stage.RED);
            assertThatThrownBy(() -> done(proposals.submit(child(2, LOOP), Source.API)))
                    .hasMessageContaining("BOWERBIRD_MUTATOR_TOKEN");
            assertThat(rig.alerts())
                    .singleElement()
                    .asString()
                    .contains(guess.id())
                    .doesNotContain(weak);
        } finally {
            vault.delete("guessed.test");
        }
    }

    @Test
    void whatAPersonTurnedDownCannotComeBackUnderAnotherName() throws IOException {
        String twin = rig.green(child(4, LOOP));
        done(proposals.decline(rig.green(child(3, LOOP)), OWNER, ""));
        done(proposals.merge(rig.green(child(2, PLAYFUL)), OWNER));
        done(proposals.revert("variant_2", OWNER, ""));
        rig.configure("autonomous_merge: true", "");

        StoredProposal again = done(proposals.submit(child(5, PLAYFUL + ", \"boldness\": 2"), Source.API));

        assertThat(again.findings()).singleElement().asString().contains("repeats variant_2");
        assertThatThrownBy(() -> done(proposals.merge(twin, OWNER))).hasMessageContaining("repeats variant_3");
        assertThat(rig.living()).containsExactly("variant_1");
    }

    @Test
    void theDiffShowsEveryFileThatAMergeWouldCommit() {
        Proposal plain = child(2, PLAYFUL);
        List<Proposal.File> files = new ArrayList<>(plain.files());
        files.add(new Proposal.File("variants/variant_2/NOTES.md", "Buy my course."));

        ProposalDetails details = done(proposals.details(rig.green(Proposal.of(plain.experiment(), files))));

        assertThat(details.comparison().files()).singleElement().asString().contains("NOTES.md", "Buy my course.");
    }

    @Test
    void samplesGoThirtyDaysAfterTheDecisionUnlessAnotherProposalShowsThem(@TempDir Path folder) throws IOException {
        StoredProposal.Screening shared = sample(folder, "shared");
        StoredProposal.Screening old = sample(folder, "old");
        StoredProposal.Screening recent = sample(folder, "recent");
        StoredProposal.Screening waiting = sample(folder, "waiting");
        String pruned = screened(2, old, shared, Stage.DECLINED, 31);
        screened(3, recent, null, Stage.DECLINED, 29);
        screened(4, waiting, shared, Stage.GREEN, 90);

        done(proposals.resume());

        assertThat(done(proposals.find(pruned)).sample()).isNull();
        assertThat(List.of(old.video().file(), old.video().captions()))
                .noneMatch(name -> Files.exists(media.path(name)));
        assertThat(List.of(shared, recent, waiting))
                .allMatch(kept -> Files.exists(media.path(kept.video().file())));
    }

    private StoredProposal.Screening sample(Path folder, String name) throws IOException {
        Video video = new Video(
                media.put(Files.writeString(folder.resolve("video.mp4"), name)),
                media.put(Files.writeString(folder.resolve("video.srt"), name)),
                20);
        return new StoredProposal.Screening(name, video, name, name);
    }

    private String screened(
            int number, StoredProposal.Screening child, StoredProposal.Screening parent, Stage stage, int daysAgo) {
        Instant then = clock.instant().minus(Duration.ofDays(daysAgo));
        return done(store.add(StoredProposal.received(child(number, LOOP), Source.API, then)
                        .screened(Map.of(), child, parent)
                        .moved(stage, then, OWNER, "")))
                .id();
    }

    @Test
    void theGateRunsAgainAtTheMerge() throws Exception {
        String id = rig.green(child(2, PLAYFUL));
        rig.addByHand(child(2, LOOP));

        assertThatThrownBy(() -> done(proposals.merge(id, OWNER))).hasMessageContaining("there already");

        assertThat(stage(id)).isEqualTo(Stage.RED);
        assertThat(rig.commits()).hasSize(1);
    }

    @Test
    void aHaltOrAClosedChannelStopsSubmittingAndMergingButNotDeclining() throws Exception {
        rig.configure("autonomous_merge: on", "");
        String id = rig.green(child(2, PLAYFUL));
        done(killSwitch.halt(List.of(Family.EVOLUTION), "", OWNER));

        done(proposals.resume());
        assertThatThrownBy(() -> done(proposals.merge(id, OWNER))).hasMessageContaining("kill switch");
        assertThatThrownBy(() -> done(proposals.submit(child(3, LOOP), Source.API)))
                .hasMessageContaining("kill switch");

        done(closures.reportStrike(lab.channel(), ""));
        done(killSwitch.resume(List.of(Family.values())));
        done(proposals.resume());
        assertThatThrownBy(() -> done(proposals.merge(id, OWNER))).hasMessageContaining("strike");

        assertThat(rig.commits()).hasSize(1);
        assertThat(done(proposals.decline(id, OWNER, "")).stage()).isEqualTo(Stage.DECLINED);
    }

    @Test
    void atTheCapAnApprovedBirthWaitsForRoomAndItsRevertBringsBackWhomItDisplaced() throws Exception {
        fillTheCap();
        String id = rig.green(child(5, PLAYFUL));

        assertThat(done(proposals.merge(id, OWNER)).stage()).isEqualTo(Stage.APPROVED);
        assertThat(rig.studio.variants().resolve("variant_5")).doesNotExist();

        scoreTwo();
        done(proposals.resume());
        assertThat(rig.living()).containsExactly("variant_1", "variant_2", "variant_4", "variant_5");

        String log = ExperimentsLog.in(rig.studio.variants()).text();
        done(proposals.revert(id, OWNER, "Too silly"));
        done(proposals.revert(id, OWNER, ""));

        assertThat(rig.living()).containsExactly("variant_1", "variant_2", "variant_3", "variant_4");
        assertThat(done(lab.survey()).variants().getLast())
                .extracting(Survey.Rated::fate, Survey.Rated::parent)
                .containsExactly(Fate.REVERTED, "variant_1");
        assertThat(rig.commits()).hasSize(3).endsWith("Revert variant_5");
        assertThat(ExperimentsLog.in(rig.studio.variants()).text())
                .startsWith(log)
                .contains("## Revert of variant_5")
                .doesNotContain("silly");
        assertThat(done(proposals.declined())).singleElement().satisfies(declined -> {
            assertThat(declined.note()).isEqualTo("Too silly");
            assertThat(declined.genes()).containsEntry("tone", "playful");
        });
    }

    @Test
    void anAutonomousBirthThatWaitedForRoomNeedsTheToggleStillOn() throws Exception {
        fillTheCap();
        rig.configure("autonomous_merge: true", "");
        String id = rig.green(child(5, PLAYFUL));
        done(proposals.resume());
        assertThat(stage(id)).isEqualTo(Stage.GREEN);

        scoreTwo();
        rig.configure("autonomous_merge: false", "");
        done(proposals.resume());
        assertThat(stage(id)).isEqualTo(Stage.GREEN);

        rig.configure("autonomous_merge: true", "");
        done(proposals.resume());
        assertThat(rig.living()).hasSize(4).contains("variant_5");
    }

    @Test
    void theChildrenOfARevertedVariantStayButNoMoreAreBorn() {
        done(proposals.merge(rig.green(child(2, PLAYFUL)), OWNER));
        done(proposals.merge(rig.green(child(3, "variant_2", PLAYFUL + ", " + LOOP, "More.", "")), OWNER));
        String late = rig.green(child(4, "variant_2", PLAYFUL + ", \"motion\": \"pan\"", "More.", ""));

        done(proposals.revert("variant_2", OWNER, ""));

        assertThat(done(proposals.details("variant_2")).descendants()).containsExactly("variant_3");
        assertThatThrownBy(() -> done(proposals.merge(late, OWNER))).hasMessageContaining("variant_2 was reverted");
        assertThat(done(proposals.merge(rig.green(child(5, "variant_3", LOOP, "Less.", "")), OWNER))
                        .stage())
                .isEqualTo(Stage.MERGED);
    }

    @Test
    void noIdIsUsedTwice() throws IOException {
        done(proposals.decline(rig.green(child(2, PLAYFUL)), OWNER, "No"));
        assertThat(done(proposals.nextVariantId())).isEqualTo("variant_3");

        rig.addByHand(child(7, LOOP));
        done(lab.settle());
        Scratch.at(rig.studio.variants().resolve("variant_7")).close();

        assertThat(done(proposals.nextVariantId())).isEqualTo("variant_8");
        assertThat(done(proposals.submit(child(7, LOOP), Source.API)).findings())
                .singleElement()
                .asString()
                .contains("has had a variant of this name");
    }

    @Test
    void whatACrashCutShortIsTakenUpAgain() throws Exception {
        String unchecked = done(store.add(
                        StoredProposal.received(child(4, "\"motion\": \"pan\""), Source.API, Instant.now())
                                .attempted()))
                .id();
        String uncommitted = begunToMerge(child(3, LOOP)).id();
        StoredProposal committed = begunToMerge(child(2, PLAYFUL));
        try (VariantsRepository repository = VariantsRepository.open(rig.studio.variants())) {
            repository.add(Addition.birth(committed, OWNER), Instant.now());
        }
        Scratch.at(rig.studio.variants().resolve("variant_2")).close();

        done(proposals.resume());

        assertThat(List.of(stage(unchecked), stage(uncommitted), stage(committed.id())))
                .containsExactly(Stage.GREEN, Stage.MERGED, Stage.MERGED);
        assertThat(rig.living()).containsExactly("variant_1", "variant_2", "variant_3");
        assertThat(rig.commits()).hasSize(3);
    }

    private StoredProposal begunToMerge(Proposal proposal) {
        Instant now = Instant.now();
        return done(store.change(
                rig.green(proposal),
                green -> green.moved(Stage.APPROVED, now, OWNER, "").moved(Stage.MERGING, now, OWNER, "")));
    }

    @Test
    void oneWhoseCheckKeepsKillingTheStudioTurnsRed() {
        StoredProposal stored = StoredProposal.received(child(2, PLAYFUL), Source.API, Instant.now());
        for (int attempt = 0; attempt < Examiner.MOST_ATTEMPTS; attempt++) {
            stored = stored.attempted();
        }
        done(store.add(stored));

        done(proposals.resume());

        assertThat(done(proposals.find(stored.id())).findings())
                .singleElement()
                .asString()
                .contains("could not be made");
    }

    @Test
    void anApprovalOutlastsGitBeingBusy() throws Exception {
        String id = rig.green(child(2, PLAYFUL));
        Path lock = Files.createFile(rig.studio.variants().resolve(".git/index.lock"));

        assertThatThrownBy(() -> done(proposals.merge(id, OWNER))).hasMessageContaining("index.lock");
        assertThat(stage(id)).isEqualTo(Stage.APPROVED);
        assertThat(rig.living()).hasSize(1);

        Files.delete(lock);
        done(proposals.resume());
        assertThat(done(proposals.find(id)))
                .extracting(StoredProposal::stage, StoredProposal::trouble)
                .containsExactly(Stage.MERGED, null);
    }

    @Test
    void anOutcomeIsCommittedOnceWhenThereAreEnoughResults() throws Exception {
        done(proposals.merge(rig.green(child(2, PLAYFUL)), OWNER));
        rig.score("variant_1", Fixtures.NOW, 0.5, 0.52, 0.48);
        rig.score("variant_2", Fixtures.NOW, 0.7, 0.72, 0.68);
        assertThat(done(outcomes.record())).isEmpty();

        rig.score("variant_2", Fixtures.NOW, 0.7, 0.72, 0.68, 0.7, 0.72, 0.68, 0.7, 0.72, 0.68, 0.7, 0.72, 0.68);
        done(Joins.all(List.of(outcomes.record(), outcomes.record())));

        assertThat(done(outcomes.record())).isEmpty();
        assertThat(rig.commits()).hasSize(3).endsWith("Record the outcome of variant_2");
        assertThat(ExperimentsLog.in(rig.studio.variants()).outcomes())
                .singleElement()
                .asString()
                .contains("Measured +0.200 against variant_1", "Predicted +0.030");
    }

    @Test
    void tooManyAndTooLargeAreRefused() {
        Proposal large = child(2, "variant_1", PLAYFUL, "Long.", "x".repeat(Intake.MOST_KILOBYTES * 1024));
        assertThatThrownBy(() -> done(proposals.submit(large, Source.API))).hasMessageContaining("over the limit");

        for (int count = 0; count < Intake.MOST_AN_HOUR; count++) {
            done(store.add(StoredProposal.received(child(100 + count, LOOP), Source.API, Instant.now())
                    .red(List.of(new Verdict.Finding("variants/", "No.", false)), Instant.now())));
        }
        assertThatThrownBy(() -> done(proposals.submit(child(2, LOOP), Source.API)))
                .isInstanceOf(TooManyException.class)
                .hasMessageContaining("an hour");
        assertThat(done(proposals.submit(child(100, LOOP), Source.API)).stage()).isEqualTo(Stage.RED);

        IntStream.range(0, Intake.MOST_OPEN).forEach(count -> rig.green(child(2 + count, PLAYFUL)));
        assertThatThrownBy(() -> done(proposals.submit(child(50, LOOP), Source.BREEDING)))
                .hasMessageContaining("open already");
    }
}
