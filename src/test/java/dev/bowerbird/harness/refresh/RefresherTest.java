package dev.bowerbird.harness.refresh;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.item.Decision;
import dev.bowerbird.publishing.Rig;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.publishing.standin.Viewers;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import dev.bowerbird.signals.Leads;
import dev.bowerbird.signals.Signal;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class RefresherTest {
    @Inject
    Leads leads;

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
    void eachVideoIsGradedOnItsFirstDaysAndWhatIsUnknownStaysNull() throws Exception {
        rig.youtube.audience(video -> switch (video.title()) {
            case "Looped" -> Viewers.steady(100, 0.6, 1.2);
            case "A handful" -> Viewers.steady(2, 0.6, 42.28);
            default -> Viewers.NONE;
        });
        lab.connect();
        String item = lab.aired("Looped");
        lab.linked("A handful");
        lab.linked("Unseen");
        assertThat(lab.refresh().status()).isEqualTo(ChannelStatus.NO_DATA);

        assertThat(lab.refreshOn(12).status()).isEqualTo(ChannelStatus.ACTIVE);

        Row looped = row("Looped");
        assertThat(looped.fitness()).isCloseTo(0.9, within(1e-9));
        assertThat(looped.genomeHash())
                .isEqualTo(rig.approvals.item(item).provenance().genomeHash());
        assertThat(List.of(row("A handful"), row("Unseen")))
                .map(Row::apv, Row::vsa, Row::fitness)
                .containsOnly(tuple(null, null, null));
        assertThat(lab.rows()).map(Row::channelStatus).containsOnly(ChannelStatus.ACTIVE);

        List<Row> settled = lab.rows();
        assertThat(lab.refreshOn(13).read()).isZero();
        assertThat(lab.rows()).isEqualTo(settled);
    }

    @Test
    void connectingAdoptsTitlesAndOnlyScoringAsksForFigures() throws Exception {
        for (int number = 0; number < 55; number++) {
            rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "Old " + number);
        }
        rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "A lecture").lasts(Duration.ofMinutes(40));
        rig.youtube.uploadByHand("UCSomeone_Else", "Not mine");
        rig.moveTo(at(20, "12:00"));

        rig.connect();

        assertThat(lab.videos()).hasSize(56).allMatch(video -> video.measures().isEmpty());
        assertThat(lab.videos()).map(Observation::title).contains("Old 0", "A lecture");
        assertThat(rig.youtube.calls()).doesNotContain(Call.Kind.REPORT);

        assertThat(done(lab.refresher.scoring(lab.channel, true)).notice()).contains("forbid", "import exports");
        assertThat(lab.refresh().read()).isEqualTo(55);
        assertThat(lab.videos()).map(Observation::origin).containsOnlyNulls();
        assertThat(lab.rows()).isEmpty();
    }

    @Test
    void theCreditFollowsAMendedLinkAndEndsWithARetraction() throws Exception {
        lab.connect();
        String item = rig.approved("Mine");
        HostedVideo wrong = rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "Wrong");
        HostedVideo right = rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "Right");
        done(rig.byHand.link(item, wrong.id));
        lab.refreshOn(10);

        done(rig.byHand.link(item, right.id));
        lab.refresh();

        assertThat(lab.rows()).map(Row::videoId).containsExactly(right.id);
        assertThat(done(lab.retentions.of(lab.channel.id(), wrong.id))).isEmpty();
        assertThat(done(lab.retentions.of(lab.channel.id(), right.id))).isPresent();

        rig.approvals.decide(item, Decision.Kind.RETRACT);
        lab.refresh();
        assertThat(lab.rows()).isEmpty();
    }

    @Test
    void searchesAndFadingVideosBecomeLeads() throws Exception {
        rig.youtube.audience(video -> video.title().equals("Why the tides turn")
                ? Viewers.steady(0, 0.6, 0.8).byDay(day -> day < 5 ? 2000 : 0)
                : Viewers.steady(50, 0.6, 0.8));
        rig.youtube.searchedFor(Map.of("rings of saturn", 90L, "tides", 70L));
        rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "Why the tides turn");
        rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "Steady");
        lab.connect();
        lab.refreshOn(25);

        assertThat(sensed())
                .map(Signal.Lead::kind, lead -> lead.subject().toLowerCase(Locale.ROOT))
                .containsExactlyInAnyOrder(
                        tuple(Signal.Lead.Kind.CATALOG_GAP, "rings of saturn"),
                        tuple(Signal.Lead.Kind.ENGAGEMENT_DECAY, "why the tides turn"));

        done(rig.connections.disconnect(lab.channel));
        assertThat(sensed()).isEmpty();
    }

    @Test
    void theScheduleRefreshesOnceADayAcrossRestartsAndReplicas() {
        Refresher first = lab.refresher;
        lab.restart();

        List<Optional<RefreshReport>> race =
                done(Joins.all(List.of(first.keepUp(lab.channel, true), lab.refresher.keepUp(lab.channel, true))));

        assertThat(race).filteredOn(Optional::isPresent).hasSize(1);
        assertThat(done(first.state(lab.channel)).finishedAt()).isEqualTo(rig.instant());
        rig.moveTo(at(1, "05:59"));
        assertThat(done(first.hasWork(lab.channel, true))).isFalse();
        rig.moveTo(at(1, "06:00"));
        assertThat(done(first.hasWork(lab.channel, true))).isTrue();
        assertThat(done(first.hasWork(lab.channel, false))).isFalse();
    }

    @Test
    void aFailureSaysWhatToDoKeepsTheSignInAndIsTriedAgainInAnHour() throws Exception {
        lab.connect();
        Instant lastFinished = rig.instant();
        rig.failEvery(Call.Kind.REPORT, Fault.error(403, "insufficientPermissions"));

        assertThatThrownBy(() -> lab.refreshOn(1))
                .hasMessageContaining("allow the studio to see your YouTube Analytics");

        assertThat(done(rig.connections.status(lab.channel)).connected()).isTrue();
        assertThat(done(lab.refresher.state(lab.channel)).finishedAt()).isEqualTo(lastFinished);
        assertThat(done(lab.refresher.hasWork(lab.channel, true))).isFalse();
        rig.moveTo(at(1, "13:00"));
        assertThat(done(lab.refresher.hasWork(lab.channel, true))).isTrue();
    }

    @Test
    void aCurveThatFailsCostsNoFitnessAndIsAskedForAgain() throws Exception {
        lab.connect();
        lab.linked("Curved");
        rig.youtube.faults(call ->
                call.query.containsValue("elapsedVideoTimeRatio") ? Fault.error(503, "backendError") : Fault.NONE);

        assertThat(lab.refreshOn(15).notes()).singleElement().asString().contains("retention curves", "503");
        assertThat(row("Curved").fitness()).isNotNull();

        rig.mend();
        lab.refresh();
        assertThat(done(lab.retentions.of(lab.channel.id(), rig.video("Curved").id)))
                .isPresent();
    }

    private List<Signal.Lead> sensed() {
        return done(leads.sense(lab.channel, rig.instant(), List.of("Why the tides turn"), Set.of()))
                .leads();
    }

    private Row row(String title) {
        return done(lab.scoreboard.find(rig.video(title).id)).orElseThrow();
    }
}
