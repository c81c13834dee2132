package dev.bowerbird.operations;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.in;

import com.mongodb.client.model.Accumulators;
import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.BsonField;
import dev.bowerbird.backup.BackupStatus;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.storage.Disks;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.evolution.proposals.Stage;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.providers.Ledger;
import dev.bowerbird.providers.ModelSettings;
import dev.bowerbird.providers.jobs.Job;
import io.micrometer.core.instrument.Tags;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bson.Document;
import org.jboss.logging.Logger;

/** How the studio stands. No label names a channel or an item, so the number of series does not grow with them. */
@Singleton
class Readings {
    private static final Logger LOG = Logger.getLogger(Readings.class);

    /** With the look at the database, this is within the ten seconds that Prometheus waits. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Results come once a day, and reading fitness fits the gene model. */
    private static final Duration FITNESS_KEPT = Duration.ofMinutes(5);

    private static final double MICROS = 1e6;

    record Reading(String name, double value, Tags tags) {
        Reading(String name, double value, String... tags) {
            this(name, value, Tags.of(tags));
        }
    }

    private record Kept(List<Reading> readings, Instant taken) {}

    private final Storage storage;
    private final Disks disks;
    private final KillSwitch killSwitch;
    private final Ledger ledger;
    private final Settings settings;
    private final Lab lab;
    private final Clock clock;
    private final StudioFolder studio;
    private volatile Kept fitness = new Kept(List.of(), Instant.EPOCH);

    Readings(
            Storage storage,
            Disks disks,
            KillSwitch killSwitch,
            Ledger ledger,
            Settings settings,
            Lab lab,
            StudioFolder studio,
            Clock clock) {
        this.storage = storage;
        this.disks = disks;
        this.killSwitch = killSwitch;
        this.ledger = ledger;
        this.settings = settings;
        this.lab = lab;
        this.clock = clock;
        this.studio = studio;
    }

    /** Never fails: what cannot be read is left out. */
    Uni<List<Reading>> take() {
        return storage.look().chain(state -> {
            boolean up = state == Storage.State.USABLE;
            List<Supplier<Uni<List<Reading>>>> sources = new ArrayList<>();
            sources.add(() -> Uni.createFrom().item(List.of(new Reading("database.up", up ? 1 : 0))));
            sources.addAll(List.of(this::room, this::cap, this::backups));
            if (up) {
                sources.addAll(List.of(this::items, this::runs, this::jobs, this::proposals));
                sources.addAll(List.of(this::halts, this::spend, this::fitness));
            }
            return Joins.all(sources.stream().map(Readings::ifKnown).toList())
                    .map(all -> all.stream().flatMap(List::stream).toList());
        });
    }

    private static Uni<List<Reading>> ifKnown(Supplier<Uni<List<Reading>>> source) {
        return Uni.createFrom()
                .deferred(source::get)
                .ifNoItem()
                .after(PATIENCE)
                .fail()
                .onFailure()
                .recoverWithItem(failure -> {
                    LOG.debug("A reading is left out of the metrics.", failure);
                    return List.of();
                });
    }

    private Uni<List<Reading>> room() {
        return Workers.blocking(() -> Stream.concat(
                        Stream.of(new Reading("disk.required.bytes", (double) disks.leastBytes())),
                        disks.read().stream()
                                .map(disk ->
                                        new Reading("disk.free.bytes", (double) disk.freeBytes(), "disk", disk.name())))
                .toList());
    }

    private Uni<List<Reading>> items() {
        List<String> open = labels(Stream.of(Disposition.values()).filter(each -> !each.ended()));
        LocalDate today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
        return groups("items", "disposition", open, Accumulators.min("first", "$date"))
                .map(found -> Stream.concat(
                                counts("queue.items", "disposition", open, found).stream(),
                                found.values().stream().map(group -> age(group, today)))
                        .toList());
    }

    private static Reading age(Document group, LocalDate today) {
        long days = ChronoUnit.DAYS.between(LocalDate.parse(group.getString("first")), today);
        return new Reading("queue.oldest.days", (double) Math.max(0, days), "disposition", group.getString("_id"));
    }

    private Uni<List<Reading>> runs() {
        return storage.database()
                .getCollection("runs")
                .countDocuments(eq("over", false))
                .map(count -> List.of(new Reading("queue.runs", count.doubleValue())));
    }

    private Uni<List<Reading>> jobs() {
        List<String> open =
                labels(Stream.of(Job.State.values()).filter(state -> state.open() || state == Job.State.UNCERTAIN));
        return groups("jobs", "state", open).map(found -> counts("queue.jobs", "state", open, found));
    }

    private Uni<List<Reading>> proposals() {
        List<String> open = labels(Stream.of(Stage.values()).filter(Stage::open));
        return groups("proposals", "stage", open).map(found -> counts("queue.proposals", "stage", open, found));
    }

    private Uni<List<Reading>> halts() {
        return killSwitch
                .halts()
                .map(halts -> Stream.of(Family.values())
                        .map(family -> new Reading(
                                "halted",
                                halts.stream().anyMatch(halt -> halt.family() == family) ? 1 : 0,
                                "family",
                                family.label()))
                        .toList());
    }

    private Uni<List<Reading>> spend() {
        return ledger.spentToday()
                .map(spent -> List.of(
                        new Reading("spend.today.dollars", spent.costMicros() / MICROS),
                        new Reading("spend.today.unpriced", spent.unpriced())));
    }

    private Uni<List<Reading>> cap() {
        return Workers.blocking(
                () -> List.of(new Reading("spend.cap.dollars", ModelSettings.capInMicros(settings) / MICROS)));
    }

    private Uni<List<Reading>> backups() {
        return Workers.blocking(() -> BackupStatus.read(studio)).map(status -> {
            List<Reading> known = new ArrayList<>();
            if (status.upToDate() != null) {
                known.add(new Reading(
                        "backup.timestamp.seconds", (double) status.upToDate().getEpochSecond()));
            }
            if (status.upToDate() != null || status.error() != null) {
                known.add(new Reading("backup.failing", status.error() == null ? 0 : 1));
            }
            return known;
        });
    }

    private Uni<List<Reading>> fitness() {
        Kept kept = fitness;
        Instant now = clock.instant();
        if (Duration.between(kept.taken(), now).abs().compareTo(FITNESS_KEPT) < 0) {
            return Uni.createFrom().item(kept.readings());
        }
        return lab.survey()
                .map(survey -> survey.variants().stream()
                        .filter(variant -> variant.fate() == Fate.LIVING)
                        .flatMap(Readings::ofVariant)
                        .toList())
                .invoke(readings -> fitness = new Kept(readings, now));
    }

    private static Stream<Reading> ofVariant(Survey.Rated variant) {
        Tags tags = Tags.of("variant", variant.id());
        return Stream.concat(
                Stream.of(new Reading("variant.results", variant.results(), tags)),
                Stream.ofNullable(variant.fitness())
                        .flatMap(fitness -> Stream.of(
                                new Reading("variant.fitness", fitness.value(), tags),
                                new Reading("variant.fitness.low", fitness.low(), tags),
                                new Reading("variant.fitness.high", fitness.high(), tags))));
    }

    private Uni<Map<String, Document>> groups(String collection, String field, List<String> values, BsonField... more) {
        List<BsonField> fields = Stream.concat(Stream.of(Accumulators.sum("count", 1)), Stream.of(more))
                .toList();
        return storage.database()
                .getCollection(collection)
                .aggregate(List.of(Aggregates.match(in(field, values)), Aggregates.group("$" + field, fields)))
                .collect()
                .asMap(group -> group.getString("_id"));
    }

    /** A group that was asked for and not found is known to be empty. */
    private static List<Reading> counts(String name, String label, List<String> values, Map<String, Document> found) {
        return values.stream()
                .map(value -> new Reading(
                        name, found.getOrDefault(value, new Document()).getInteger("count", 0), label, value))
                .toList();
    }

    private static List<String> labels(Stream<? extends Labelled> values) {
        return values.map(Labelled::label).toList();
    }
}
