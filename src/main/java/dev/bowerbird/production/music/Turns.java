package dev.bowerbird.production.music;

import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.production.music.MusicSettings.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Whose turn it is to supply a channel's music. */
final class Turns {
    /** A library track that one of this many latest videos had is the last resort. */
    private static final int RECENT = 5;

    /** Turns that this process gave, latest last. Videos that are made together do not see each other's music. */
    private final Map<String, List<Origin>> given = new HashMap<>();

    /** The origins, beginning with the one that has waited longest, whose turn this then is. */
    synchronized List<Origin> take(MediaStep.Order order, List<Origin> origins) {
        List<Provenance.Media> played = order.earlier().stream()
                .filter(item -> item.video() != null || item.produced().stages().contains(MediaStage.MUSIC))
                .flatMap(item -> Backing.of(item.produced()).stream())
                .toList();
        List<Origin> lately = given.computeIfAbsent(order.channel().id(), _ -> new ArrayList<>());
        List<Origin> history = Stream.concat(played.stream().map(Backing::origin), lately.stream())
                .toList();
        boolean libraryHasNothingNew = Backing.of(order.production())
                .filter(track -> played.reversed().stream().limit(RECENT).noneMatch(track::equals))
                .isEmpty();
        List<Origin> turns = origins.stream()
                .sorted(Comparator.<Origin, Boolean>comparing(
                                origin -> origin == Origin.LIBRARY && libraryHasNothingNew)
                        .thenComparingInt(history::lastIndexOf))
                .toList();
        if (!turns.isEmpty()) {
            lately.remove(turns.getFirst());
            lately.add(turns.getFirst());
        }
        return turns;
    }
}
