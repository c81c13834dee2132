package dev.bowerbird.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Filters;
import dev.bowerbird.TestStudio;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.publishing.PublishingReport.Entry;
import dev.bowerbird.publishing.PublishingReport.Outcome;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bson.Document;
import org.eclipse.microprofile.config.ConfigProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A restore is played by putting the channel's records back as they were. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ReconciliationTest {
    private static final List<String> COLLECTIONS = List.of("items", "publications", "reconciliations");

    private final Map<String, List<Document>> backup = new HashMap<>();
    private Instant backupAt;
    private Rig rig;
    private MongoClient client;
    private MongoDatabase database;

    @BeforeEach
    void connect() throws Exception {
        rig = new Rig();
        rig.connect();
        client = MongoClients.create(
                ConfigProvider.getConfig().getValue("quarkus.mongodb.connection-string", String.class));
        database = client.getDatabase("bowerbird");
    }

    @AfterEach
    void close() throws IOException {
        database.getCollection("restores").deleteMany(Filters.empty());
        client.close();
        rig.close();
    }

    @Test
    void whatWasUploadedAfterTheBackupIsAdoptedAndTheRestWaitsUntilTheListIsWhole() throws IOException {
        String approved = rig.approved("Approved");
        String inReview = inReview("In review");
        String later = inReview("Never uploaded");
        backUp();
        rig.approvals.decide(inReview, Decision.Kind.APPROVE);
        rig.publish();
        restoreAt("10:00");
        rig.approvals.decide(later, Decision.Kind.APPROVE);

        PublishingReport report = rig.publish();

        assertThat(report.of(Outcome.ADOPTED)).map(Entry::item).containsExactlyInAnyOrder(approved, inReview);
        assertThat(report.of(Outcome.WAITING)).map(Entry::item).containsExactly(later);
        assertThat(rig.disposition(approved)).isEqualTo(Disposition.PUBLISHED);
        assertThat(rig.disposition(inReview)).isEqualTo(Disposition.SCHEDULED);
        assertThat(rig.approvals.item(inReview).decisions()).noneMatch(Decision::fromAPerson);
        assertThat(rig.publication(inReview).videoId()).isEqualTo(rig.video("In review").id);
        assertThat(rig.hasWork()).isFalse();

        rig.moveTo(Rig.at(0, "10:30"));
        assertThat(rig.hasWork()).isTrue();
        rig.publish();
        assertThat(rig.youtube.videos()).hasSize(3).allMatch(video -> video.captions.size() == 1);
        assertThat(rig.video("Never uploaded").publishAt()).contains(Rig.at(1, "09:00"));
        assertThat(rig.hasWork()).isFalse();
    }

    @Test
    void aVideoThatIsListedLateIsNotUploadedTwiceEvenAfterASecondRestore() throws IOException {
        String id = rig.approved("Late");
        backUp();
        rig.publish();
        rig.youtube.listAfter(Duration.ofMinutes(20));
        restoreAt("06:05");
        assertThat(rig.publish().of(Outcome.WAITING)).hasSize(1);
        backUp();
        restoreAt("06:10");

        rig.moveTo(Rig.at(0, "06:40"));
        rig.publish();

        assertThat(rig.youtube.videos()).hasSize(1);
        assertThat(rig.disposition(id)).isEqualTo(Disposition.SCHEDULED);
    }

    @Test
    void whileThePlatformCannotBeReadNothingGoesUpOrExpiresButAVetoComesDown() throws IOException {
        String vetoed = rig.approved("Vetoed");
        rig.publish();
        String dated = rig.wordedFor(0, "Dated");
        backUp();
        rig.publish();
        restoreAt("07:00");
        rig.approvals.decide(vetoed, Decision.Kind.VETO);
        rig.moveTo(Rig.at(2, "06:00"));
        rig.failEvery(Call.Kind.PLAYLIST, Fault.error(503, "backendError"));

        assertThat(Rig.done(rig.publisher.reconcile(rig.channel))).isFalse();
        assertThat(rig.publish().of(Outcome.WAITING))
                .singleElement()
                .extracting(Entry::detail)
                .asString()
                .contains("publishes nothing until");
        assertThat(rig.disposition(dated)).isEqualTo(Disposition.APPROVED);
        assertThat(rig.video("Vetoed").privacy()).isEqualTo("private");

        rig.mend();
        assertThat(Rig.done(rig.publisher.reconcile(rig.channel))).isTrue();
        rig.publish();
        assertThat(rig.disposition(dated)).isEqualTo(Disposition.PUBLISHED);
        assertThat(rig.youtube.videos()).hasSize(2);
    }

    @Test
    void aVetoOrATweakAfterTheRestoreTakesTheForgottenVideoDown() throws IOException {
        String vetoed = rig.approved("Vetoed");
        String tweaked = rig.approved("Tweaked");
        backUp();
        rig.publish();
        restoreAt("07:00");
        rig.approvals.decide(vetoed, Decision.Kind.VETO);
        rig.approvals.decide(tweaked, Decision.Kind.TWEAK);

        assertThat(rig.publish().of(Outcome.MADE_PRIVATE)).hasSize(2);
        assertThat(rig.youtube.videos())
                .hasSize(2)
                .allMatch(video -> video.publishAt().isEmpty());
    }

    @Test
    void aPrivateVideoOfAnItemInReviewIsUsedOnlyOnceItIsApprovedAgain() throws IOException {
        String id = inReview("Second thoughts");
        backUp();
        rig.approvals.decide(id, Decision.Kind.APPROVE);
        rig.publish();
        rig.approvals.decide(id, Decision.Kind.VETO);
        rig.publish();
        restoreAt("07:00");
        rig.moveTo(Rig.at(0, "08:00"));

        rig.publish();
        assertThat(rig.disposition(id)).isEqualTo(Disposition.IN_REVIEW);

        rig.approvals.decide(id, Decision.Kind.APPROVE);
        rig.publish();
        assertThat(rig.video("Second thoughts").publishAt()).contains(Rig.at(0, "09:00"));
        assertThat(rig.video("Second thoughts").captions).hasSize(1);
    }

    @Test
    void aVideoThatNoItemHasIsToldOfAndItsRepeatNeedsASecondApproval() throws IOException {
        String byHand = rig.approved("By hand");
        backUp();
        rig.approvals.decide(byHand, Decision.Kind.VETO);
        rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "By hand");
        rig.approved("Made after the backup");
        rig.publish();
        restoreAt("07:00");
        rig.moveTo(Rig.at(0, "08:00"));
        String remade = rig.approved("Made after the backup");

        assertThat(rig.publish().of(Outcome.REFUSED)).map(Entry::item).containsExactly(byHand, remade);
        assertThat(rig.youtube.videos()).hasSize(2);
        assertThat(rig.alerts)
                .filteredOn(alert -> alert.contains("stray-videos"))
                .singleElement()
                .asString()
                .contains("Made after the backup")
                .doesNotContain("By hand");

        rig.approvals.decide(remade, Decision.Kind.APPROVE);
        rig.publish();
        assertThat(rig.disposition(remade)).isEqualTo(Disposition.SCHEDULED);
    }

    @ParameterizedTest
    @EnumSource(names = {"OPEN", "LAST_CHUNK", "CAPTIONS", "UPDATE"})
    void aBackupFromTheMiddleOfAnUploadLeavesOneVideo(Call.Kind moment) throws IOException {
        String id = rig.wordedFor(0, "Midway");
        rig.during(moment, this::backUp);
        rig.publish();
        restoreAt("07:00");
        rig.moveTo(Rig.at(3, "06:00"));

        rig.publish();

        assertThat(rig.video("Midway").privacy()).isEqualTo("public");
        assertThat(rig.disposition(id)).isEqualTo(Disposition.PUBLISHED);
    }

    private String inReview(String title) throws IOException {
        return rig.approvals.inReview(rig.channel.id(), title, null, null);
    }

    private void backUp() {
        backupAt = rig.instant();
        for (String name : COLLECTIONS) {
            backup.put(
                    name,
                    database.getCollection(name)
                            .find(Filters.eq("channel", rig.channel.id()))
                            .into(new ArrayList<>()));
        }
    }

    private void restoreAt(String time) {
        rig.moveTo(Rig.at(0, time));
        for (String name : COLLECTIONS) {
            database.getCollection(name).deleteMany(Filters.eq("channel", rig.channel.id()));
            backup.get(name).forEach(database.getCollection(name)::insertOne);
        }
        var restores = database.getCollection("restores");
        restores.insertOne(new Document("_id", restores.countDocuments() + 1)
                .append("backupAt", backupAt)
                .append("at", rig.instant()));
        rig.restart();
    }
}
