package dev.bowerbird.harness;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the scoreboard equal to what the lab channel's observations say. */
final class Projection {
    /** The lab channel as it stands. */
    private record Lab(String id, LocalDate today, ChannelStatus status) {
        boolean closed() {
            return status == ChannelStatus.SUSPENDED || status == ChannelStatus.TERMINATED;
        }
    }

    private final Scoreboard scoreboard;
    private final Closures closures;
    private final LabChannel labChannel;
    private final Clock clock;

    Projection(Scoreboard scoreboard, Closures closures, LabChannel labChannel, Clock clock) {
        this.scoreboard = scoreboard;
        this.closures = closures;
        this.labChannel = labChannel;
        this.clock = clock;
    }

    /** Empty for a video that no variant made, or that is still on the leash. */
    static Optional<Row> rowOf(Observation video, LocalDate today, ChannelStatus status) {
        Origin origin = video.origin();
        LocalDate uploaded = video.uploaded();
        if (origin == null || uploaded == null || today.isBefore(uploaded.plusDays(Fitness.LEASH_DAYS))) {
            return Optional.empty();
        }
        return Optional.of(new Row(
                video.videoId(),
                uploaded,
                origin.variant(),
                origin.genomeHash(),
                origin.parentGenome(),
                valueOf(video, Measure.Kind.APV),
                valueOf(video, Measure.Kind.VSA),
                video.fitness().map(Fitness::value).orElse(null),
                status));
    }

    Uni<ChannelStatus> status(String channel) {
        return closures.of(channel)
                .chain(closure -> closure.isPresent()
                        ? Uni.createFrom().item(closure.get().status())
                        : ObservationStore.anyMeasured(channel)
                                .map(any -> any ? ChannelStatus.ACTIVE : ChannelStatus.NO_DATA));
    }

    Uni<Void> follow(String channel, String videoId, ObservationStore.Write write) {
        boolean credited = Stream.of(write.before(), write.after())
                .anyMatch(observation -> observation != null && observation.origin() != null);
        return labChannel.get().chain(chosen -> {
            if (!chosen.id().equals(channel)) {
                return Uni.createFrom().voidItem();
            }
            return standing(chosen)
                    .call(lab ->
                            credited ? settle(lab, videoId) : Uni.createFrom().voidItem())
                    .chain(lab -> lab.closed() ? Uni.createFrom().voidItem() : scoreboard.mark(lab.status()));
        });
    }

    Uni<List<Row>> rebuild() {
        return labChannel
                .get()
                .chain(this::standing)
                .chain(lab -> astray(lab).chain(ids -> Joins.inTurn(ids, id -> settle(lab, id))))
                .chain(scoreboard::rows);
    }

    /** The videos whose rows are missing, wrong or left over. */
    private Uni<List<String>> astray(Lab lab) {
        return Uni.combine()
                .all()
                .unis(ObservationStore.credited(lab.id()), scoreboard.rows())
                .with((videos, rows) -> {
                    Set<Row> stored = Set.copyOf(rows);
                    Set<Row> wanted = videos.stream()
                            .flatMap(video -> rowOf(video, lab.today(), lab.status()).stream())
                            .collect(Collectors.toSet());
                    return Stream.concat(stored.stream(), wanted.stream())
                            .filter(row -> stored.contains(row) != wanted.contains(row))
                            .map(Row::videoId)
                            .distinct()
                            .toList();
                });
    }

    /** It looks again after writing, since two writers' rows may land in the wrong order. */
    private Uni<Void> settle(Lab lab, String videoId) {
        return wanted(lab, videoId)
                .call(row -> write(lab, videoId, row))
                .chain(written -> wanted(lab, videoId)
                        .chain(now -> now.equals(written) ? Uni.createFrom().voidItem() : settle(lab, videoId)));
    }

    /** A closed channel writes no row. It only loses those whose figures had to be deleted. */
    private Uni<Void> write(Lab lab, String videoId, Optional<Row> wanted) {
        if (wanted.isEmpty()) {
            return scoreboard.remove(videoId);
        }
        if (!lab.closed()) {
            return scoreboard.put(wanted.get());
        }
        return scoreboard
                .find(videoId)
                .chain(stored -> stored.filter(wanted.get()::hasMeasuresOf).isPresent()
                        ? Uni.createFrom().voidItem()
                        : scoreboard.remove(videoId));
    }

    private Uni<Lab> standing(Channel channel) {
        return status(channel.id()).map(status -> new Lab(channel.id(), channel.today(clock), status));
    }

    private static Uni<Optional<Row>> wanted(Lab lab, String videoId) {
        return ObservationStore.find(lab.id(), videoId)
                .map(found -> found.flatMap(video -> rowOf(video, lab.today(), lab.status())));
    }

    private static @Nullable Double valueOf(Observation video, Measure.Kind kind) {
        return Fitness.usable(video.measures(), kind).map(Measure::value).orElse(null);
    }
}
