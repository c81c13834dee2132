package dev.bowerbird.evolution.breeding;

import static dev.bowerbird.evolution.proposals.ProposalRig.child;
import static dev.bowerbird.evolution.proposals.ProposalRig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.HandClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.brief.Briefs;
import dev.bowerbird.evolution.mutator.GivenMutations;
import dev.bowerbird.evolution.mutator.Mutation;
import dev.bowerbird.evolution.proposals.Brakes;
import dev.bowerbird.evolution.proposals.ProposalRig;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.evolution.proposals.Scores;
import dev.bowerbird.evolution.proposals.Stage;
import dev.bowerbird.evolution.proposals.StoredProposal;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.refresh.Refresher;
import dev.bowerbird.studio.driver.Timetable;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class BreedingTest {
    private final Instant read = Instant.now().truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(1));

    private final HandClock clock = new HandClock(read.plus(Duration.ofHours(6)));
    private final GivenMutations mutator =
            new GivenMutations(_ -> new Mutation.Proposed(child(2, "\"tone\": \"plain\""), List.of()));
    private ProposalRig rig;

    @Inject
    Proposals proposals;

    @Inject
    KillSwitch killSwitch;

    @BeforeEach
    void open() throws IOException {
        rig = new ProposalRig();
    }

    @AfterEach
    void close() throws IOException {
        rig.close();
    }

    private static <T> T bean(Class<T> type) {
        return CDI.current().select(type).get();
    }

    /** As a process that has just started would have it. */
    private Breeding replica() {
        BroodStore broods = new BroodStore();
        Forecaster forecaster = new Forecaster(
                bean(Settings.class),
                bean(Brakes.class),
                proposals,
                bean(Scores.class),
                bean(Refresher.class),
                bean(Timetable.class),
                broods,
                bean(Lab.class),
                clock);
        return new Breeding(
                forecaster,
                broods,
                bean(Briefs.class),
                mutator,
                proposals,
                bean(Brakes.class),
                bean(LabChannel.class),
                bean(Leases.class),
                bean(Alerts.class),
                clock);
    }

    private String heldBack() {
        assertThat(done(replica().breedIfDue())).isEmpty();
        return done(replica().forecast()).heldBack();
    }

    @Test
    void twoReplicasBreedOnceSixHoursAfterAnImportAndNotAgainWithoutNews() {
        rig.score("variant_1", read.plusSeconds(1), 0.6);
        assertThat(done(replica().breedIfDue())).isEmpty();

        clock.pass(Duration.ofSeconds(1));
        done(Joins.all(List.of(replica().breedIfDue(), replica().breedIfDue())));

        assertThat(mutator.briefs()).map(Brief::nextVariant).containsExactly("variant_2");
        assertThat(done(proposals.list())).map(StoredProposal::stage).containsExactly(Stage.GREEN);

        clock.pass(Duration.ofDays(10));
        assertThat(heldBack()).contains("proposal is open");
        done(proposals.decline("variant_2", "owner", "Too flat"));
        assertThat(heldBack()).contains("new results");

        Brief next = done(replica().brief());
        assertThat(next.nextVariant()).isEqualTo("variant_3");
        assertThat(next.declined()).map(Brief.Declined::note).containsExactly("Too flat");
    }

    @Test
    void whateverHoldsItBackIsNamed() throws IOException {
        assertThat(heldBack()).contains("once a video has a result");
        rig.score("variant_1", read, 0.6);

        rig.configure("breeding: off", "");
        assertThat(heldBack()).contains("turned off");
        rig.configure("", "enabled: off");
        assertThat(heldBack()).contains("schedule is off");
        rig.configure("", "quiet_hours: 10pm-7am");
        assertThat(heldBack()).isNull();
        assertThat(done(replica().forecast()).dueAt()).isEqualTo(read.plus(Duration.ofHours(7)));

        rig.configure("", "");
        for (int number = 2; number <= 4; number++) {
            rig.addByHand(child(number, ""));
        }
        assertThat(heldBack()).contains("room");

        done(killSwitch.halt(List.of(Family.EVOLUTION), "", "owner"));
        assertThat(heldBack()).contains("kill switch");
        assertThatThrownBy(() -> done(replica().breedNow())).isInstanceOf(RefusedException.class);
        assertThat(mutator.briefs()).isEmpty();
    }

    @Test
    void aFailureOrARedProposalAlertsTheOwnerAndIsWaitedOut() {
        rig.score("variant_1", read, 0.6);
        mutator.answerWith(_ -> {
            throw new WorkFailedException("The mutator stopped.");
        });

        assertThat(done(replica().breedIfDue()).orElseThrow().reason()).isEqualTo("The mutator stopped.");
        clock.pass(Duration.ofMinutes(59));
        assertThat(done(replica().breedIfDue())).isEmpty();

        mutator.answerWith(_ -> new Mutation.Proposed(child(2, "\"tts_rate\": 900"), List.of()));
        clock.pass(Duration.ofMinutes(1));
        assertThat(done(replica().breedIfDue()).orElseThrow().reason()).contains("The gate turned", "tts_rate");
        assertThat(done(replica().forecast()).dueAt()).isEqualTo(clock.instant().plus(Duration.ofHours(2)));
        assertThat(rig.alerts()).hasSize(2).allMatch(alert -> alert.contains("breeding-failed"));
    }

    @Test
    void aHaltWhileTheMutatorWorksKeepsItsProposalOut() {
        mutator.answerWith(_ -> {
            done(killSwitch.halt(List.of(Family.EVOLUTION), "", "owner"));
            return new Mutation.Proposed(child(2, ""), List.of());
        });

        assertThat(done(replica().breedNow()).reason()).contains("kill switch");
        assertThat(done(proposals.list())).isEmpty();
    }
}
