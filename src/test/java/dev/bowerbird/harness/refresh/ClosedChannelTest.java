package dev.bowerbird.harness.refresh;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.publishing.Rig;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.Viewers;
import dev.bowerbird.studio.driver.Switchboard;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Invariant 5: a suspended, struck or closed channel halts the loop and writes no row. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ClosedChannelTest {
    @Inject
    Switchboard switchboard;

    private FitnessRig lab;
    private Rig rig;

    @BeforeEach
    void start() throws IOException {
        lab = new FitnessRig();
        rig = lab.rig;
        rig.youtube.audience(_ -> Viewers.steady(100, 0.6, 0.8));
    }

    @AfterEach
    void stop() throws IOException {
        lab.close();
    }

    @ParameterizedTest
    @CsvSource({"channelSuspended, SUSPENDED", "authenticatedUserAccountClosed, TERMINATED"})
    void aChannelThatYouTubeClosedHaltsTheLoopUntilAPersonResumes(String reason, ChannelStatus status)
            throws Exception {
        lab.connect();
        lab.linked("Scored");
        lab.refreshOn(8);
        List<Row> before = lab.rows();
        lab.linked("Not yet seen");
        rig.failEvery(Call.Kind.PLAYLIST, Fault.error(403, reason));

        assertThatThrownBy(() -> lab.refreshOn(16)).hasMessageContaining("halted until you resume");

        assertHalted(status);
        assertThat(lab.rows()).hasSize(1).isEqualTo(before);

        rig.mend();
        lab.restart();
        rig.moveTo(at(20, "12:00"));
        assertThat(done(lab.refresher.keepUp(lab.channel, true))).isEmpty();
        assertThatThrownBy(lab::refresh).isInstanceOf(RefusedException.class);
        assertHalted(status);
        assertThat(done(lab.observations.rebuildScoreboard())).isEqualTo(before);

        assertThat(done(switchboard.resumeAfterClosure())).isEmpty();
        assertThat(lab.refresh().status()).isEqualTo(ChannelStatus.ACTIVE);
        assertThat(lab.rows()).hasSize(2);
    }

    @Test
    void aStrikeRefusesEveryWriteAndNoRowComesOfAge() throws Exception {
        lab.connect();
        lab.linked("Young at the strike");
        lab.refresh();

        done(lab.closures.reportStrike(lab.channel, "music"));

        assertHalted(ChannelStatus.SUSPENDED);
        assertThatThrownBy(() -> done(lab.observations.change(lab.channel.id(), "imported", video -> video)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("strike", "(music)", "bowerbird fitness resume");
        rig.moveTo(at(10, "12:00"));
        assertThat(done(lab.observations.rebuildScoreboard())).isEmpty();

        done(switchboard.resume(List.of("creation")));
        assertThat(lab.status()).isEqualTo(ChannelStatus.SUSPENDED);
    }

    @Test
    void thePublisherHaltsTheWholeLoopToo() throws Exception {
        lab.connect();
        rig.approved("Refused");
        rig.failEvery(Call.Kind.OPEN, Fault.error(403, "channelClosed"));

        rig.publish();

        assertHalted(ChannelStatus.TERMINATED);
    }

    @Test
    void aVideoRejectedForItsAccountShowsThatTheChannelIsClosed() throws Exception {
        lab.connect();
        lab.linked("Rejected");
        rig.video("Rejected").reject("uploaderAccountSuspended");

        assertThatThrownBy(() -> lab.refreshOn(8)).isInstanceOf(WorkFailedException.class);

        assertHalted(ChannelStatus.SUSPENDED);
        assertThat(lab.rows()).isEmpty();
    }

    private void assertHalted(ChannelStatus status) {
        assertThat(lab.status()).isEqualTo(status);
        assertThat(done(rig.killSwitch.halts()))
                .map(Halt::family)
                .containsExactly(Family.CREATION, Family.PUBLISHING, Family.EVOLUTION);
        assertThat(rig.alerts).singleElement().asString().contains("YouTube channel of");
    }
}
