package dev.bowerbird.evolution.following;

import static dev.bowerbird.evolution.remote.BareRepository.child;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.BorrowedSettings;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.proposals.EvolutionSettings;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.evolution.remote.BareRepository;
import dev.bowerbird.evolution.remote.Loopback;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.studio.Cycle;
import dev.bowerbird.studio.Run;
import dev.bowerbird.studio.RunObserver;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import dev.bowerbird.studio.TinyRenders;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class FollowerTest {
    private static final String EMBER = "\"palette\": \"ember\"";
    private static final String AURORA = "\"palette\": \"aurora\"";
    private static final String ORCHID = "\"palette\": \"orchid\"";

    @Inject
    Follower follower;

    @Inject
    Proposals proposals;

    @Inject
    Lab lab;

    @Inject
    Cycle cycle;

    @Inject
    KillSwitch killSwitch;

    @Inject
    Settings settings;

    @Inject
    StudioFolder studio;

    private Scratch scratch;
    private BorrowedSettings borrowed;
    private BareRepository remote;
    private Following following;

    @BeforeEach
    void follow() throws IOException {
        TinyRenders.install();
        scratch = Scratch.create();
        borrowed = new BorrowedSettings(studio);
        borrowed.write("channels: [{id: follower, zone: UTC, signals: {research: false}}]");
        remote = BareRepository.ofVariants(scratch.folder());
        following = new Following(studio, remote.bare.toString(), "");
    }

    @AfterEach
    void stop() throws IOException {
        done(killSwitch.resume(List.of(Family.EVOLUTION)));
        following.close();
        borrowed.close();
        scratch.close();
    }

    private String pull() {
        return String.join("\n", done(follower.pull()));
    }

    private String pushAndPull() {
        remote.push("main");
        return pull();
    }

    private List<String> living() {
        return done(lab.settle()).living().stream().map(Variant::id).sorted().toList();
    }

    private String localHistory() {
        return BareRepository.git(studio.variants(), "log", "--oneline")
                + BareRepository.git(studio.variants(), "status", "--short");
    }

    @Test
    void parentsComeFirstAndTheCapHoldsTheRestBack() throws IOException {
        remote.add(child("variant_10", "variant_9", AURORA));
        remote.add(child("variant_9", "variant_1", EMBER));
        remote.add(child("variant_11", "variant_1", ORCHID));
        remote.add(child("variant_12", "variant_1", "\"motion\": \"pan\""));

        assertThat(pushAndPull().lines())
                .containsExactly(
                        "Adopted variant_9 from the remote.",
                        "Adopted variant_10 from the remote.",
                        "Adopted variant_11 from the remote.",
                        "The remote's variant_12 waits. There is no room for it yet.");
        assertThat(pull()).doesNotContain("Adopted");
        assertThat(living()).containsExactly("variant_1", "variant_10", "variant_11", "variant_9");
        assertThat(done(proposals.list())).hasSize(3);
    }

    @Test
    void whatFailsIsToldOnceAndIsGatedAgainOnlyWhenItChanges() throws IOException {
        remote.add(child("variant_2", "variant_1", "\"tts_rate\": 400"));
        remote.add(child("variant_3", "variant_2", EMBER));
        remote.add(child("variant_4", "variant_1", AURORA));
        Path prompt = remote.clone.resolve("variant_4/prompts/writer.md");
        Files.delete(prompt);
        Files.createSymbolicLink(prompt, Path.of("../../variant_1/prompts/writer.md"));

        assertThat(pushAndPull()).contains("variant_2 failed the merge gate", "Its writer.md is a link");
        assertThat(pull()).isEmpty();
        assertThat(living()).containsExactly("variant_1");
        assertThat(done(proposals.list())).hasSize(1);

        Path manifest = remote.clone.resolve("variant_2/manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace("400", "20"));
        assertThat(pushAndPull()).contains("Adopted variant_2", "Adopted variant_3");
    }

    @Test
    void anEditARemovalARewrittenLogAndAForcePushChangeNothingHere() throws IOException {
        remote.add(child("variant_2", "variant_1", EMBER));
        pushAndPull();
        String before = localHistory();

        remote.write("variant_2/prompts/writer.md", "Write something else.");
        remote.write(ExperimentsLog.FILE, "# A better past\n");
        assertThat(pushAndPull()).contains("variant_2 differs", "log was rewritten");

        remote.inClone("rm", "-r", "variant_2");
        assertThat(pushAndPull()).contains("no longer has variant_2");

        remote.inClone("reset", "--hard", "HEAD~2");
        remote.add(child("variant_3", "variant_1", AURORA));
        assertThat(pushAndPull()).contains("force-push");
        Scratch.at(studio.data().resolve("remote.git")).close();
        assertThat(pull()).contains("--accept-history");
        assertThat(localHistory()).isEqualTo(before);

        assertThat(done(follower.pullNow(true))).containsExactly("Adopted variant_3 from the remote.");
    }

    @Test
    void aNamesakeOfTheStudiosOwnIsLeftOutWithItsChildren() throws IOException {
        for (Proposal.File file : child("variant_2", "variant_1", ORCHID).files()) {
            WholeFiles.write(studio.root().resolve(file.path()), file.text());
        }
        remote.add(child("variant_2", "variant_1", EMBER));
        remote.add(child("variant_3", "variant_2", AURORA));

        assertThat(pushAndPull()).contains("another variant_2 of its own", "variant_3 is left out");
        assertThat(done(proposals.list())).isEmpty();
        assertThat(EvolutionSettings.read(settings).breeding()).isFalse();
    }

    @Test
    void aHaltHoldsAdoptionBackAndAVariantNeedsNoEntry() throws IOException {
        remote.add(child("variant_2", "variant_1", EMBER));
        Files.delete(remote.clone.resolve(ExperimentsLog.FILE));
        done(killSwitch.halt(List.of(Family.EVOLUTION), "", "owner"));

        assertThat(pushAndPull()).contains("The kill switch has stopped evolution");
        assertThat(done(proposals.list())).isEmpty();

        done(killSwitch.resume(List.of(Family.EVOLUTION)));
        assertThat(pull()).isEqualTo("Adopted variant_2 from the remote.");
    }

    @Test
    void aRemoteThatIsDownOrMistypedIsANoteInTheRun() throws IOException {
        try (Loopback down = new Loopback(exchange -> Loopback.answer(exchange, 503, ""))) {
            following.at(down.address() + "/variants.git");

            RunReport run =
                    done(cycle.run(RunRequest.forChanges(settings.lab(), Clock.systemUTC()), new RunObserver() {}));

            assertThat(run.state()).isEqualTo(Run.State.FINISHED);
            assertThat(run.notes())
                    .anyMatch(note -> note.startsWith("No variants were pulled") && note.contains("503"));

            following.at(down.address().replace("//", "//me:hunter2@"));
            assertThat(pull()).contains("no user, password").doesNotContain("hunter2");
        }
    }
}
