package dev.bowerbird.review;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.DubStore;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Line;
import dev.bowerbird.release.Finding;
import dev.bowerbird.release.OutFolder;
import dev.bowerbird.release.ReleaseGate;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What follows from a retraction: its faulty passages are barred, and its dubs and whatever else cites them are flagged. */
@Singleton
public class Recall {
    private final ItemStore items;
    private final DubStore dubs;
    private final OutFolder out;
    private final Clock clock;

    Recall(ItemStore items, DubStore dubs, OutFolder out, Clock clock) {
        this.items = items;
        this.dubs = dubs;
        this.out = out;
        this.clock = clock;
    }

    /** The passages behind those lines, or behind all when none is named. What the studio computed is no passage. */
    static List<String> passages(Draft draft, List<Integer> lines) {
        Stream<Line> faulty =
                lines.isEmpty() ? draft.lines().stream() : lines.stream().map(number -> EditCheck.line(draft, number));
        return faulty.flatMap(line -> line.citations().stream())
                .filter(citation -> !citation.source().equals(Citation.EPHEMERIS))
                .map(Citation::passage)
                .distinct()
                .toList();
    }

    /** In every channel, as they share the library. Safe to repeat. */
    public Uni<Void> flag() {
        return flagIn(null);
    }

    /** What a cycle repeats for its own channel, in case a crash cut {@link #flag} short. */
    public Uni<Void> flagIn(@Nullable String channel) {
        return flagDubs(channel)
                .chain(items::barred)
                .chain(barred -> items.citing(barred, channel)
                        .chain(citing -> Joins.inTurn(
                                citing,
                                id -> items.change(id, item -> flagged(item, barred))
                                        .call(this::setAside))))
                .replaceWithVoid();
    }

    /** Those whose original was retracted, turned down or changed. Safe to repeat. */
    private Uni<Void> flagDubs(@Nullable String channel) {
        return Joins.all(List.of(dubs.withDisposition(DubRecall.UNPUBLISHED, channel), dubs.ofRetracted(channel)))
                .map(found -> found.stream().flatMap(List::stream).toList())
                .chain(this::holdAgainstTheirOriginals);
    }

    /** The same for one item: the dub that it is, or those that it has. */
    Uni<Void> flagDubsOf(Item item) {
        return item.dub().isPresent()
                ? holdAgainstTheirOriginals(List.of(item))
                : dubs.of(List.of(item.id())).chain(this::holdAgainstTheirOriginals);
    }

    private Uni<Void> holdAgainstTheirOriginals(List<Item> found) {
        return Joins.inTurn(
                        found,
                        dub -> items.get(dub.dub().orElseThrow().original())
                                .chain(original -> items.change(
                                        dub.id(), now -> DubRecall.flagged(now, original, clock.instant())))
                                .call(this::setAside))
                .replaceWithVoid();
    }

    /** Its dubs, and the other items that cite what this one's retraction barred. */
    public Uni<List<Item>> flaggedBy(String retracted) {
        return items.get(retracted)
                .map(item -> item.decision(Decision.Kind.RETRACT)
                        .map(Decision::barred)
                        .orElse(List.of()))
                .chain(barred -> items.citing(Set.copyOf(barred), null))
                .chain(ids -> Joins.inTurn(
                        ids.stream().filter(id -> !id.equals(retracted)).toList(), items::get))
                .chain(citing -> dubs.of(List.of(retracted))
                        .map(own -> Stream.concat(citing.stream(), own.stream())
                                .distinct()
                                .toList()));
    }

    private Item flagged(Item item, Set<String> barred) {
        List<String> reasons = ReleaseGate.retracted(item, barred).stream()
                .map(Finding::sentence)
                .toList();
        return switch (item.disposition()) {
            case IN_REVIEW, APPROVED, PUBLISH_FAILED, SCHEDULED ->
                reasons.isEmpty() ? item : item.moved(Disposition.BLOCKED, reasons, clock.instant());
            case PUBLISHED, ARCHIVED ->
                reasons.isEmpty() || item.decision(Decision.Kind.RETRACT).isPresent()
                        ? item
                        : item.noting(
                                "It cites a passage for which another video was retracted. Check it, and retract it too if it repeats the fault.");
            default -> item;
        };
    }

    private Uni<Item> setAside(Item item) {
        return Workers.blocking(() -> {
            boolean inPlace = out.places(item)
                    .filter(files -> Files.exists(files.video()))
                    .isPresent();
            if (item.disposition() == Disposition.BLOCKED && !inPlace) {
                out.replace(item);
            }
            return item;
        });
    }
}
