package dev.bowerbird.harness.scoreboard;

import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.mongodb.MongoException;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.refresh.FitnessRig;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.publishing.Rig;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.Document;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ScoreboardTest {
    @Inject
    ReadOnlyAccess access;

    @ConfigProperty(name = "quarkus.mongodb.connection-string")
    String studioUrl;

    private FitnessRig lab;
    private Rig rig;

    @BeforeEach
    void start() throws IOException {
        lab = new FitnessRig();
        rig = lab.rig;
    }

    @AfterEach
    void stop() throws IOException {
        lab.close();
    }

    @Test
    void aRowHasExactlyTheNineFieldsAndOnlyTheLabsOwnVideosHaveOne() {
        observe(lab.channel, "own", 3, origin());
        observe(lab.channel, "own", 3, origin());
        observe(lab.channel, "young", 2, origin());
        observe(lab.channel, "adopted", 9, null);
        observe(rig.other, "elsewhere", 9, origin());

        try (MongoClient reader = MongoClients.create(done(access.url()))) {
            assertThat(scoreboardOf(reader).find()).containsExactly(Document.parse("""
                    {_id: "own", video_id: "own", upload_date: "2027-02-26", variant_id: "variant_1", genome_hash: "abc",
                     parent_genome: null, APV: 1.25, VSA: null, fitness: null, channel_status: "active"}"""));
        }
    }

    @Test
    void racingWritersLeaveTheRowAsTheObservationIs() {
        observe(lab.channel, "raced", 5, origin());

        done(Joins.all(IntStream.rangeClosed(1, 12)
                .mapToObj(step -> lab.observations.change(
                        lab.channel.id(), "raced", video -> video.with(measure(Measure.Kind.VSA, step / 20.0))))
                .toList()));

        assertThat(lab.rows())
                .map(Row::fitness)
                .containsExactly(lab.videos().getFirst().fitness().orElseThrow().value());
    }

    @Test
    void aRebuildMendsRowsThatAreMissingWrongOrLeftOver() {
        observe(lab.channel, "missing", 5, origin());
        observe(lab.channel, "wrong", 4, origin());
        List<Row> whole = lab.rows();
        done(lab.scoreboard.remove("missing"));
        for (String id : List.of("wrong", "left-over")) {
            done(lab.scoreboard.put(new Row(id, Rig.MONDAY, "v", "h", null, 0.0, 0.0, 0.0, ChannelStatus.ACTIVE)));
        }

        assertThat(done(lab.observations.rebuildScoreboard())).hasSize(2).isEqualTo(whole);
    }

    @Test
    void theMutatorReadsTheScoreboardAndNothingElseAndWritesNothing() {
        observe(lab.channel, "own", 5, origin());
        String url = done(access.grant(false));

        try (MongoClient studio = MongoClients.create(studioUrl);
                MongoClient reader = MongoClients.create(url)) {
            MongoDatabase all = studio.getDatabase("bowerbird");
            all.runCommand(Document.parse("{grantRolesToUser: 'mutator_ro', roles: ['readWrite']}"));
            assertThat(done(access.grant(false))).isEqualTo(url);

            MongoDatabase database = reader.getDatabase("bowerbird");
            assertThat(scoreboardOf(reader).countDocuments()).isEqualTo(1);
            assertThat(all.listCollectionNames())
                    .contains("observations")
                    .filteredOn(name -> !name.equals(Scoreboard.COLLECTION))
                    .allSatisfy(name -> assertRefused(database, "{find: '%s'}".formatted(name)));
            assertRefused(reader.getDatabase("admin"), "{find: 'system.users'}");
            Stream.of(
                            "{insert: '@', documents: [{fitness: 9}]}",
                            "{insert: 'another', documents: [{}]}",
                            "{update: '@', updates: [{q: {}, u: {$set: {fitness: 9}}}]}",
                            "{delete: '@', deletes: [{q: {}, limit: 0}]}",
                            "{findAndModify: '@', remove: true}",
                            "{drop: '@'}",
                            "{createIndexes: '@', indexes: [{key: {APV: 1}, name: 'apv'}]}",
                            "{aggregate: '@', cursor: {}, pipeline: [{$out: 'copy'}]}",
                            "{aggregate: '@', cursor: {}, pipeline: [{$unionWith: 'observations'}]}",
                            "{listCollections: 1}",
                            "{grantRolesToUser: 'mutator_ro', roles: ['read']}")
                    .forEach(command -> assertRefused(database, command.replace("@", Scoreboard.COLLECTION)));
        }

        assertThat(done(access.grant(true))).isNotEqualTo(url);
        try (MongoClient former = MongoClients.create(url)) {
            assertThatThrownBy(() -> scoreboardOf(former).countDocuments()).hasMessageContaining("authenticating");
        }
    }

    private static void assertRefused(MongoDatabase database, String command) {
        assertThatThrownBy(() -> database.runCommand(Document.parse(command)), "%s", command)
                .isInstanceOfSatisfying(
                        MongoException.class,
                        refusal -> assertThat(refusal.getCode()).as(command).isEqualTo(13));
    }

    private static MongoCollection<Document> scoreboardOf(MongoClient client) {
        return client.getDatabase("bowerbird").getCollection(Scoreboard.COLLECTION);
    }

    private void observe(Channel channel, String id, int daysOld, @Nullable Origin origin) {
        done(lab.observations.change(
                channel.id(),
                id,
                video -> video.described("A title", Rig.MONDAY.minusDays(daysOld), 20.0)
                        .madeBy(origin)
                        .with(measure(Measure.Kind.APV, 1.25))));
    }

    private Measure measure(Measure.Kind kind, double value) {
        return new Measure(kind, Measure.Source.EXPORT, value, 500L, null, rig.instant());
    }

    private static Origin origin() {
        return new Origin("item", "variant_1", "abc", null, Map.of(), Category.SKY_BRIEF, Angle.QUICK_TAKE, false);
    }
}
