package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.lab.CensusEntity;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Slot;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The dispatcher and the rules of birth and death, as a real studio runs them. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class LabTest {
    private static final LocalDate DAY = LocalDate.of(2027, 3, 1);

    @Inject
    Lab lab;

    @Inject
    Observations observations;

    @Inject
    ItemStore items;

    @Inject
    Settings settings;

    @Inject
    KillSwitch killSwitch;

    private TestChannel channel;

    @BeforeEach
    void open() throws IOException {
        channel = new TestChannel();
        new VariantsFolder(channel.studio.variants()).seed();
        done(CensusEntity.deleteAll());
    }

    @AfterEach
    void close() throws IOException {
        done(killSwitch.resume(List.of(Family.EVOLUTION)));
        done(CensusEntity.deleteAll());
        channel.close();
    }

    private static <T> T done(Uni<T> work) {
        return work.await().indefinitely();
    }

    private void add(int number, String genes) throws IOException {
        Path folder = Files.createDirectories(channel.studio.variants().resolve("variant_" + number));
        Files.writeString(folder.resolve("manifest.json"), """
                {"format": 1, "id": "variant_%d", "parent": "variant_1", "created_at": "2027-01-0%d", "genome": {%s}}
                """.formatted(number, number, genes));
    }

    private void addThree() throws IOException {
        add(2, "\"tone\": \"playful\", \"palette\": \"ember\"");
        add(3, "\"hook_style\": \"question\", \"palette\": \"aurora\"");
        add(4, "\"ending\": \"loop\", \"transition\": \"cut\"");
    }

    private void score(String channelId, String id, double fitness) {
        Variant variant = done(lab.preview()).evidence().variant(id).orElseThrow();
        for (int video = 0; video < 12; video++) {
            Origin origin = new Origin(
                    id + video,
                    id,
                    variant.genomeHash(),
                    null,
                    variant.traits(),
                    Category.EXPLAINER,
                    Angle.QUICK_TAKE,
                    false);
            LocalDate day = LocalDate.of(2026, 1, 1 + video);
            done(observations.change(
                    channelId,
                    id + "-" + video,
                    blank -> blank.described("A video", day, 30.0)
                            .madeBy(origin)
                            .with(new Measure(Measure.Kind.APV, Measure.Source.EXPORT, fitness, 5000L, 3, Fixtures.NOW))
                            .with(new Measure(
                                    Measure.Kind.VSA, Measure.Source.EXPORT, fitness, 5000L, 3, Fixtures.NOW))));
        }
    }

    private List<Fate> fates() {
        return done(lab.survey()).variants().stream().map(Survey.Rated::fate).toList();
    }

    @Test
    void aDaysSlotsAreSharedAndEachVideoRecordsItsGenesWithThePinsLaidOver() throws IOException {
        addThree();
        channel.withArticles().with("genes: {palette: midnight}");
        score(channel.id, "variant_3", 0.7);

        channel.write(DAY, 3, null);
        channel.write(DAY, 5, null);

        assertThat(channel.items())
                .map(item -> item.commission().variant())
                .containsExactlyInAnyOrder("variant_1", "variant_2", "variant_3", "variant_3", "variant_4");
        assertThat(channel.items()).filteredOn(Item::written).isNotEmpty().allSatisfy(item -> {
            assertThat(item.provenance().variant()).isEqualTo(item.commission().variant());
            assertThat(item.provenance().genes())
                    .containsEntry("palette", "midnight")
                    .containsEntry("tone", item.commission().variant().equals("variant_2") ? "playful" : "warm");
        });
    }

    @Test
    void withOneSlotADayTheVariantsTakeTurns() throws IOException {
        addThree();
        for (int day = 0; day < 8; day++) {
            Slot slot = new Slot(channel.id, DAY.plusDays(day), 1);
            String variant = done(lab.lineup(settings.lab(), slot.date()))
                    .deal(List.of(), 1, new SplittableRandom(0))
                    .getFirst();
            done(items.insert(
                    Item.begin(
                            slot,
                            new Commission("cycle", variant, 0),
                            Fixtures.item(slot).idea(),
                            Fixtures.NOW),
                    new Lease(channel.id, 0)));
        }

        assertThat(channel.items().stream()
                        .collect(Collectors.groupingBy(item -> item.commission().variant(), Collectors.counting()))
                        .values())
                .containsExactly(2L, 2L, 2L, 2L);
    }

    @Test
    void aFifthWaitsUntilOneCanRetireAndRacingProcessesAgree() throws IOException {
        addThree();
        add(5, "\"flash_frame\": true");
        assertThat(done(lab.lineup(settings.lab(), DAY)).problems())
                .singleElement()
                .asString()
                .contains("variant_5", "waits");

        score(channel.id, "variant_2", 0.5);
        score(channel.id, "variant_4", 0.7);
        done(Joins.all(List.of(lab.settle(), lab.settle(), lab.settle())));

        assertThat(fates()).containsExactly(Fate.LIVING, Fate.DISPLACED, Fate.LIVING, Fate.LIVING, Fate.LIVING);
        Survey survey = done(lab.survey());
        assertThat(survey.leader()).isEqualTo("variant_4");
        assertThat(survey.variants().get(1).parent()).isEqualTo("variant_1");
        assertThat(survey.variants().get(2).fitness()).isNull();
    }

    @Test
    void noneIsBornWhileEvolutionIsHalted() throws IOException {
        done(lab.settle());
        done(killSwitch.halt(List.of(Family.EVOLUTION), "", "owner"));
        add(2, "");

        assertThat(done(lab.settle()).living()).map(Variant::id).containsExactly("variant_1");
    }

    @Test
    void anotherChannelAirsTheLeaderAndItsResultsCountForNothing() throws IOException {
        addThree();
        String other = channel.id + "-other";
        Files.writeString(
                channel.studio.settings(),
                "lab_channel: %s\nchannels: [{id: %s}, {id: %s}]".formatted(channel.id, other, channel.id));
        score(channel.id, "variant_2", 0.6);
        score(other, "variant_3", 0.9);

        assertThat(done(lab.lineup(settings.channel(other), DAY)).deal(List.of(), 3, new SplittableRandom(0)))
                .containsExactly("variant_2", "variant_2", "variant_2");
        assertThat(done(lab.survey()).results()).isEqualTo(12);
    }
}
