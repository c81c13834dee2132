package dev.bowerbird.harness.imports;

import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.ideas.PastVideo;
import dev.bowerbird.ideas.TrackRecord;
import dev.bowerbird.signals.text.PlainText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ranks each of a channel's videos among those that it can fairly be compared with. */
public final class Ranks {
    private static final int FEWEST_PEERS = 5;

    /** In seconds. The share of a video that is watched falls as it gets longer. */
    private static final int[] LENGTH_BANDS = {30, 60, 180};

    /** An export and the API measure differently, and the studio's videos differ from the owner's in more than subject. */
    private record Peers(boolean adopted, long lengthBand, Measure.Source apv, Measure.Source vsa) {}

    private Ranks() {}

    public static TrackRecord of(List<Observation> observations, String language) {
        Map<String, Double> ranks = new HashMap<>();
        observations.stream()
                .filter(video -> video.fitness().isPresent())
                .collect(Collectors.groupingBy(Ranks::peersOf))
                .values()
                .stream()
                .filter(peers -> peers.size() >= FEWEST_PEERS)
                .forEach(peers -> ranks.putAll(ranked(peers)));
        return new TrackRecord(
                observations.stream()
                        .map(video -> {
                            Origin origin = video.origin();
                            return new PastVideo(
                                    PlainText.subject(video.title()),
                                    ranks.get(video.videoId()),
                                    origin == null ? null : new PastVideo.Made(origin.category(), origin.angle()));
                        })
                        .toList(),
                language);
    }

    private static Peers peersOf(Observation video) {
        Fitness fitness = video.fitness().orElseThrow();
        boolean adopted = video.origin() == null;
        Double seconds = video.seconds();
        long band = adopted && seconds != null
                ? IntStream.of(LENGTH_BANDS).filter(limit -> seconds > limit).count()
                : -1;
        return new Peers(adopted, band, fitness.apv().source(), fitness.vsa().source());
    }

    /** Equal videos share the middle of their places, so the ranks always average one half. */
    private static Map<String, Double> ranked(List<Observation> peers) {
        Map<Double, List<Observation>> byFitness = peers.stream()
                .collect(Collectors.groupingBy(
                        video -> video.fitness().orElseThrow().value(), TreeMap::new, Collectors.toList()));
        Map<String, Double> ranks = new HashMap<>();
        for (List<Observation> equal : byFitness.values()) {
            double rank = (ranks.size() + equal.size() / 2.0) / peers.size();
            equal.forEach(video -> ranks.put(video.videoId(), rank));
        }
        return ranks;
    }
}
