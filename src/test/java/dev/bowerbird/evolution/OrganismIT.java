package dev.bowerbird.evolution;

import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.LongForm;
import dev.bowerbird.StudioClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.evolution.breeding.Breeding;
import dev.bowerbird.evolution.breeding.EvolutionDriver;
import dev.bowerbird.evolution.mutator.GivenMutations;
import dev.bowerbird.evolution.mutator.Mutator;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.harness.refresh.Refresher;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.publishing.Publisher;
import dev.bowerbird.publishing.Rig;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.publishing.standin.Viewers;
import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.Cycle;
import dev.bowerbird.studio.RunObserver;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import dev.bowerbird.studio.TinyRenders;
import dev.bowerbird.studio.bench.ScriptedModel;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.bson.Document;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * The whole studio for sixty days on a moved clock. The database, git, the gates and every bean are real. YouTube and
 * the writer's model are stand-ins, every video is the same tiny render, and the mutator runs in this process.
 */
@LongForm
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class OrganismIT {
    private static final int DAYS = 60;
    private static final int BUDGET = 3;
    private static final Map<String, String> PREFERRED =
            Map.of("palette", "aurora", "transition", "cut", "caption_style", "boxed");

    @Inject
    StudioClock clock;

    @Inject
    Cycle cycle;

    @Inject
    ReviewQueue queue;

    @Inject
    ItemStore items;

    @Inject
    Publisher publisher;

    @Inject
    Refresher refresher;

    @Inject
    EvolutionDriver evolution;

    @Inject
    Breeding breeding;

    @Inject
    Mutator mutator;

    @Inject
    Proposals proposals;

    @Inject
    Lab lab;

    @Inject
    Scoreboard scoreboard;

    @Inject
    Settings settings;

    @Inject
    ReactiveMongoClient mongo;

    private final Map<String, Map<String, String>> genesByTitle = new ConcurrentHashMap<>();
    private final List<Map<String, String>> aired = new ArrayList<>();

    private Rig rig;
    private StandIn model;
    private AutoCloseable movedClock;
    private Channel channel;

    @BeforeEach
    void open() throws Exception {
        rig = new Rig();
        movedClock = clock.follow(rig);
        model = StandIn.start(new ScriptedModel());
        forgetThePopulation();
        FieldNotes.addTo(rig.studio, DAYS * BUDGET + 20);
        Files.writeString(rig.studio.settings(), """
                evolution: {autonomous_merge: true}
                models:
                  thrifty: true
                  providers: {scripted: {base_url: "%s", model: stand-in}}
                  roles: {writer: scripted, ideas: [], judges: [], mutator: []}
                channels:
                  - id: %s
                    zone: UTC
                    sky: false
                    daily_budget: %d
                    signals: {research: false}
                    writing: {drafts: 1}
                    genes: {hook_style: statement, tone: warm, ending: payoff, voice: john, target_seconds: 25, tts_rate: 0,
                            seconds_per_image: 4, music_level: -13}
                """.formatted(model.url(), rig.channel.id(), BUDGET));
        channel = settings.lab();
        TinyRenders.install();
        GivenMutations.by(mutator).install();
        rig.youtube.audience(video -> {
            double liked = 0.45
                    + 0.12 * preferredIn(genesByTitle.get(video.title()))
                    + 0.03 * new Random(Hashes.seed(video.title())).nextGaussian();
            return Viewers.steady(500, liked, liked + 0.2);
        });
        rig.connect();
        done(refresher.scoring(channel, true));
    }

    @AfterEach
    void close() throws Exception {
        movedClock.close();
        model.close();
        rig.close();
        forgetThePopulation();
    }

    private void forgetThePopulation() throws IOException {
        for (String collection : List.of("roster", "proposals", "breeding")) {
            done(mongo.getDatabase("bowerbird").getCollection(collection).deleteMany(new Document()));
        }
        Scratch.at(rig.studio.variants()).close();
        Scratch.at(rig.studio.library()).close();
        rig.studio.create();
    }

    @Test
    void itPublishesScoresBreedsAndRetiresUntilASuspensionHaltsIt() throws Exception {
        for (int day = 0; day < DAYS - 1; day++) {
            live(day);
            assertThat(done(lab.preview()).living()).hasSizeBetween(1, 4);
        }

        Survey survey = done(lab.survey());
        List<Row> rows = done(scoreboard.rows());
        ExperimentsLog log = ExperimentsLog.in(rig.studio.variants());
        List<String> children =
                survey.variants().stream().skip(1).map(Survey.Rated::id).toList();
        assertThat(rig.youtube.videos())
                .hasSize(aired.size())
                .hasSizeGreaterThan(DAYS * BUDGET * 9 / 10)
                .map(HostedVideo::title)
                .doesNotHaveDuplicates();
        assertThat(rows).filteredOn(row -> row.fitness() != null).hasSizeGreaterThan(aired.size() * 3 / 4);
        assertThat(children).hasSizeGreaterThanOrEqualTo(8);
        assertThat(survey.variants())
                .filteredOn(variant -> variant.fate() == Fate.DISPLACED)
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(log.experiments()).map(Experiment::variant).isEqualTo(children);
        assertThat(log.outcomes()).hasSizeGreaterThanOrEqualTo(4);
        try (Git git = Git.open(rig.studio.variants().toFile())) {
            assertThat(git.status().call().isClean()).isTrue();
            assertThat(git.log().call()).hasSizeGreaterThan(children.size());
        }
        assertThat(aired.subList(0, 5 * BUDGET)).allMatch(genes -> preferredIn(genes) == 0);
        assertThat(aired.subList(aired.size() - 10 * BUDGET, aired.size()).stream()
                        .mapToLong(OrganismIT::preferredIn)
                        .average()
                        .orElseThrow())
                .isGreaterThan(2);

        rig.moveTo(Rig.at(DAYS - 1, "01:00"));
        rig.youtube.faults(
                call -> call.kind() == Call.Kind.PLAYLIST ? Fault.error(403, "channelSuspended") : Fault.NONE);
        assertThatThrownBy(() -> done(refresher.refresh(channel))).hasMessageContaining("halted");
        rig.mend();

        assertThat(run().items()).isEmpty();
        assertThatThrownBy(() -> done(breeding.breedNow())).isInstanceOf(RefusedException.class);
        assertThat(done(rig.killSwitch.halts()))
                .map(Halt::family)
                .contains(Family.CREATION, Family.PUBLISHING, Family.EVOLUTION);
        assertThat(done(scoreboard.rows())).isEqualTo(rows);
        assertThat(rig.youtube.videos()).hasSize(aired.size());
        assertThat(ExperimentsLog.in(rig.studio.variants())).isEqualTo(log);
    }

    private void live(int day) {
        rig.moveTo(Rig.at(day, "05:00"));
        run();
        for (ItemSummary waiting : done(queue.waiting(channel))) {
            Item item = done(items.get(waiting.id()));
            genesByTitle.put(item.draft().title(), item.provenance().genes());
            aired.add(item.provenance().genes());
            done(queue.decide(item.id(), Submission.of(Decision.Kind.APPROVE, "")));
        }
        done(publisher.publish(channel));
        rig.moveTo(Rig.at(day, "12:00"));
        if (day % 3 == 0) {
            done(refresher.refresh(channel));
        }
        rig.moveTo(Rig.at(day, "18:30"));
        done(evolution.tick());
    }

    private RunReport run() {
        return done(cycle.run(RunRequest.of(channel, clock, null, null, null, null), new RunObserver() {}));
    }

    private static long preferredIn(Map<String, String> genes) {
        return PREFERRED.entrySet().stream().filter(genes.entrySet()::contains).count();
    }
}
