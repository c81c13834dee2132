package dev.bowerbird.harness.refresh;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.TestStudio;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.publishing.Rig;
import dev.bowerbird.publishing.standin.Viewers;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The duties of YouTube's terms. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ErasureTest {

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

    @Test
    void aDisconnectDeletesAllButWhatAnExportTold() throws Exception {
        String video = scored();
        lab.aired("Exported too");
        lab.refreshOn(20);
        String exported = rig.video("Exported too").id;
        Measure stayed = new Measure(Measure.Kind.VSA, Measure.Source.EXPORT, 0.7, 500L, 9, rig.instant());
        done(lab.observations.change(lab.channel.id(), exported, known -> known.with(stayed)));

        done(rig.connections.disconnect(lab.channel));

        assertThat(lab.videos()).map(Observation::measures).containsExactly(List.of(stayed));
        assertThat(lab.rows())
                .map(Row::videoId, Row::apv, Row::vsa, Row::fitness)
                .containsExactly(tuple(exported, null, 0.7, null));
        assertThat(done(lab.retentions.of(lab.channel.id(), video))).isEmpty();
        assertThat(done(new RefreshStore().apiData(lab.channel))).isEmpty();
    }

    @Test
    void thirtyDaysWithoutAConfirmationDeleteItAllEvenOnAClosedChannelWithNoSchedule() throws Exception {
        String video = scored();
        done(lab.closures.reportStrike(lab.channel, ""));

        rig.moveTo(at(40, "11:59"));
        done(lab.refresher.keepUp(lab.channel, false));
        assertThat(lab.rows()).hasSize(1);

        rig.moveTo(at(40, "12:00"));
        assertThat(done(lab.refresher.hasWork(lab.channel, false))).isTrue();
        done(lab.refresher.keepUp(lab.channel, false));
        assertThat(lab.videos()).isEmpty();
        assertThat(lab.rows()).isEmpty();
        assertThat(done(lab.retentions.of(lab.channel.id(), video))).isEmpty();
    }

    @Test
    void aVideoThatIsGoneLosesItsDataAndAChangedTitleIsFollowed() throws Exception {
        String video = scored();
        rig.youtube.videos().remove(rig.video("Scored"));
        rig.video("Adopted").snippet.put("title", "Renamed");

        lab.refreshOn(11);

        assertThat(lab.videos()).map(Observation::title).containsExactly("Renamed");
        assertThat(lab.rows()).isEmpty();
        assertThat(done(lab.retentions.of(lab.channel.id(), video))).isEmpty();
    }

    @Test
    void turningScoringOffDeletesTheFiguresAndTheTermsAreNotToldTwice() throws Exception {
        String video = scored();

        done(lab.refresher.scoring(lab.channel, false));

        assertThat(lab.videos()).hasSize(2).allMatch(known -> known.measures().isEmpty());
        assertThat(lab.rows())
                .map(Row::fitness, Row::channelStatus)
                .containsExactly(tuple(null, ChannelStatus.NO_DATA));
        assertThat(done(lab.retentions.of(lab.channel.id(), video))).isEmpty();
        assertThat(done(lab.refresher.scoring(lab.channel, true)).notice()).isNull();
        assertThat(lab.refresh().read()).isEqualTo(2);
    }

    private String scored() throws Exception {
        rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "Adopted");
        lab.connect();
        lab.linked("Scored");
        assertThat(lab.refreshOn(10).read()).isEqualTo(2);
        String video = rig.video("Scored").id;
        assertThat(done(lab.retentions.of(lab.channel.id(), video))).isPresent();
        return video;
    }
}
