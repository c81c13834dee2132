package dev.bowerbird.harness.refresh;

import static dev.bowerbird.publishing.Rig.at;
import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.TestStudio;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.item.Decision;
import dev.bowerbird.publishing.Rig;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.publishing.standin.Viewers;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Invariant 4: fitness reads only videos that have been public for three days. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class LeashTest {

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
    void aYoungVideoIsNotAskedForAndHasNoRowThoughYouTubeHasFigures() throws Exception {
        lab.connect();
        rig.youtube.reportAfter(Duration.ZERO);
        lab.aired("Young");
        List<String> asked = askedForTotals();

        rig.moveTo(at(2, "23:59"));
        assertThat(lab.refresh().waiting()).isEqualTo(1);
        assertThat(lab.rows()).isEmpty();
        rig.moveTo(at(4, "07:59"));
        lab.refresh();
        assertThat(asked).isEmpty();
        assertThat(lab.rows()).map(Row::fitness).containsOnlyNulls();

        // Its third complete day ends at midnight in Los Angeles.
        rig.moveTo(at(4, "08:00"));
        assertThat(lab.refresh().read()).isEqualTo(1);
        assertThat(asked).containsExactly("2027-03-01 to 2027-03-04");
    }

    @Test
    void figuresWithoutADateGetTheirAgeWhenARefreshCreditsThem() throws Exception {
        lab.linked("Undated");
        Rig.done(lab.observations.change(
                lab.channel.id(),
                rig.video("Undated").id,
                video -> video.with(
                                new Measure(Measure.Kind.APV, Measure.Source.EXPORT, 0.8, 500L, null, at(1, "00:00")))
                        .with(new Measure(Measure.Kind.VSA, Measure.Source.EXPORT, 0.6, 500L, null, at(1, "00:00")))));

        lab.refreshOn(10);

        assertThat(lab.rows()).singleElement().extracting(Row::fitness).isNull();
    }

    @Test
    void aRangeThatYouTubeWouldTrimIsNotKept() throws Exception {
        lab.connect();
        rig.youtube.reportAfter(Duration.ofDays(3));
        lab.aired("Late figures");

        assertThat(lab.refreshOn(6).read()).isZero();
        assertThat(lab.videos().getFirst().measures()).isEmpty();

        lab.refreshOn(7);
        assertThat(lab.videos().getFirst().measures()).map(Measure::views).containsExactly(240L, 400L);
    }

    @Test
    void aHandUploadCountsFromWhenItWentPublicAndNotFromItsLink() throws Exception {
        lab.connect();
        rig.youtube.reportAfter(Duration.ZERO);
        String item = rig.approved("By hand");
        HostedVideo video = rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "My own title");
        rig.moveTo(at(5, "12:00"));
        done(rig.byHand.link(item, "https://youtu.be/" + video.id));
        List<String> asked = askedForTotals();

        lab.refresh();

        // 06:00 UTC on Monday is still Sunday in Los Angeles.
        assertThat(asked).containsExactly("2027-02-28 to 2027-03-03");
        assertThat(lab.rows()).map(Row::videoId, Row::uploadDate).containsExactly(tuple(video.id, Rig.MONDAY));
    }

    @Test
    void heldAndRetractedVideosAreNeverRead() throws Exception {
        lab.connect();
        String retracted = lab.aired("Retracted, and not taken down yet");
        lab.refresh();
        rig.approvals.decide(retracted, Decision.Kind.RETRACT);
        List<String> asked = askedForTotals();
        lab.refreshOn(10);
        assertThat(rig.video("Retracted, and not taken down yet").privacy()).isEqualTo("public");

        rig.set("privacy: private");
        rig.approved("Held");
        rig.publish();
        lab.refreshOn(20);

        assertThat(asked).isEmpty();
        assertThat(lab.rows()).isEmpty();
        assertThat(lab.videos()).isEmpty();
    }

    private List<String> askedForTotals() {
        List<String> asked = new CopyOnWriteArrayList<>();
        rig.youtube.listen(exchange -> {
            Map<String, String> query = exchange.call().query;
            if (query.getOrDefault("metrics", "").contains("engagedViews")) {
                asked.add(query.get("startDate") + " to " + query.get("endDate"));
            }
        });
        return asked;
    }
}
