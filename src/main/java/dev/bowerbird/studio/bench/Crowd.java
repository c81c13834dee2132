package dev.bowerbird.studio.bench;

import static dev.bowerbird.studio.bench.Clones.channel;

import com.mongodb.client.model.Filters;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.refresh.Refresher;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Dub;
import dev.bowerbird.item.DubStore;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Slot;
import dev.bowerbird.studio.Cycle;
import dev.bowerbird.studio.RunObserver;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import dev.bowerbird.studio.driver.Driver;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills a scratch studio with channels that each have a few weeks behind them. It rewrites the settings. Blocks. */
@Singleton
class Crowd {
    /** After every channel's last item. */
    static final LocalDate DAY = LocalDate.of(2021, 1, 1);

    private static final int ORIGINALS = 5;
    private static final int RUNS = 20;
    private static final int CHANNELS_TO_A_RETRACTION = 10;

    private final StudioFolder studio;
    private final Settings settings;
    private final Cycle cycle;
    private final ItemStore items;
    private final DubStore dubs;
    private final Leases leases;
    private final Observations observations;
    private final Refresher refresher;
    private final Driver driver;
    private final Storage storage;
    private final Clock clock;

    Crowd(
            StudioFolder studio,
            Settings settings,
            Cycle cycle,
            ItemStore items,
            DubStore dubs,
            Leases leases,
            Observations observations,
            Refresher refresher,
            Driver driver,
            Storage storage,
            Clock clock) {
        this.studio = studio;
        this.settings = settings;
        this.cycle = cycle;
        this.items = items;
        this.dubs = dubs;
        this.leases = leases;
        this.observations = observations;
        this.refresher = refresher;
        this.driver = driver;
        this.storage = storage;
        this.clock = clock;
    }

    /** Makes the first channel, of which the others will be copies: its items, a dub, results, runs and schedule. */
    Clones found(int itemsEach) throws IOException {
        Samples.addTo(studio);
        list(Stream.of(channel(0), "originals"));
        Backlist backlist = new Backlist(items, leases, channel(0), originals());
        backlist.growTo(itemsEach - 1);
        List<Item> published = done(items.withDisposition(channel(0), Disposition.PUBLISHED));
        done(dubs.add(dubOf(published.getFirst())));
        done(Joins.inTurn(published, this::observe));
        list(1);
        done(refresher.keepUp(settings.channel(channel(0)), true));
        done(driver.tick());
        IntStream.range(0, RUNS).forEach(_ -> cycle(0));
        return new Clones(storage.database());
    }

    void grow(Clones clones, int from, int until) throws IOException {
        clones.add(from, until);
        for (int number = from; number < until; number++) {
            if (number % CHANNELS_TO_A_RETRACTION == 1) {
                retractOne(channel(number));
            }
        }
        list(until);
    }

    void shrink(Clones clones, int channels) throws IOException {
        clones.keepFirst(channels);
        list(channels);
    }

    /** A whole cycle that has no slot to fill. */
    void cycle(int channel) {
        RunRequest request = new RunRequest(channel(channel), DAY, 0, null, null, 0, false, false);
        RunReport report = done(cycle.run(request, new RunObserver() {}));
        if (!report.succeeded() || report.publishing() == null) {
            throw new WorkFailedException(
                    "A cycle did not run to its end: %s %s".formatted(report.error(), report.notes()));
        }
    }

    long countItems() {
        return done(storage.database().getCollection("items").countDocuments(Filters.ne("channel", "originals")));
    }

    private void list(int channels) throws IOException {
        list(IntStream.range(0, channels).mapToObj(Clones::channel));
    }

    /** Their cycles are half a day away, so the driver starts none. */
    private void list(Stream<String> channels) throws IOException {
        int hour = clock.instant().atZone(ZoneOffset.UTC).plusHours(12).getHour();
        WholeFiles.write(
                studio.settings(),
                channels.map(id ->
                                "  - {id: %s, zone: UTC, sky: false, signals: {research: false}, schedule: \"%02d:00\"}\n"
                                        .formatted(id, hour))
                        .collect(Collectors.joining("", "models: {roles: {default: []}}\nchannels:\n", "")));
    }

    private List<Item> originals() {
        done(cycle.run(new RunRequest("originals", DAY, ORIGINALS, null, null, 0, true, false), new RunObserver() {}));
        List<Item> written = done(items.between("originals", DAY, DAY)).stream()
                .filter(Item::written)
                .toList();
        if (written.isEmpty()) {
            throw new WorkFailedException("The cycle wrote no script, so there is nothing to copy.");
        }
        return written;
    }

    private Item dubOf(Item original) {
        Slot slot = new Slot(channel(0), original.slot().date(), Dub.FIRST_INDEX);
        Commission terms = original.commission().dubbing(new Dub(original.id(), "de"));
        return Item.begin(slot, terms, original.idea(), Instant.EPOCH)
                .with(original.produced(), List.of())
                .rendered(Objects.requireNonNull(original.video()), original.provenance(), List.of())
                .moved(Disposition.IN_REVIEW, List.of(), Instant.EPOCH);
    }

    private Uni<Observation> observe(Item item) {
        Measure viewed = new Measure(Measure.Kind.APV, Measure.Source.EXPORT, 0.7, 1000L, 3, clock.instant());
        return observations.change(
                channel(0),
                "video-%s-%d".formatted(item.slot().date(), item.slot().index()),
                blank -> blank.described(item.draft().title(), item.slot().date(), 20.0)
                        .madeBy(Origin.of(item, List.of()))
                        .with(viewed));
    }

    /** It bars a passage that no copy cites, or every copy would be blocked. */
    private void retractOne(String channel) {
        Item last = done(items.withDisposition(channel, Disposition.PUBLISHED)).getLast();
        Decision retraction = new Decision(
                Decision.Kind.RETRACT, "", Decision.OWNER, clock.instant(), 1, null, List.of("passage of " + channel));
        done(items.change(last.id(), item -> item.decided(retraction)));
    }

    private static <T> T done(Uni<T> work) {
        return work.await().indefinitely();
    }
}
