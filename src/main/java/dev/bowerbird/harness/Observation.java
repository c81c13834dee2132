package dev.bowerbird.harness;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the harness privately knows of one video on a channel.
 *
 * @param uploaded the day on which it went public; null when the source gives none
 * @param origin null for a video that the studio adopted and did not make
 * @param measures at most one of each kind from each source
 */
@RegisterForReflection
public record Observation(
        String channel,
        String videoId,
        String title,
        @Nullable LocalDate uploaded,
        @Nullable Double seconds,
        @Nullable Origin origin,
        List<Measure> measures) {

    public Observation {
        measures = List.copyOf(measures);
    }

    public static Observation blank(String channel, String videoId) {
        return new Observation(channel, videoId, "", null, null, null, List.of());
    }

    public Optional<Fitness> fitness() {
        return Fitness.of(measures);
    }

    /** What is not given stays as it was. */
    public Observation described(String newTitle, @Nullable LocalDate day, @Nullable Double length) {
        return new Observation(
                channel,
                videoId,
                newTitle.isBlank() ? title : newTitle,
                day == null ? uploaded : day,
                length == null ? seconds : length,
                origin,
                measures);
    }

    /**
     * Public since that day, if one is given. An export's figures get the age that the day gives them, so that none slips
     * the leash by having come without a date, or with a wrong one.
     */
    public Observation dated(@Nullable LocalDate day, ZoneId zone) {
        if (day == null) {
            return this;
        }
        List<Measure> aged = measures.stream()
                .map(measure -> measure.source() == Measure.Source.EXPORT ? measure.agedFrom(day, zone) : measure)
                .toList();
        return new Observation(channel, videoId, title, day, seconds, origin, aged);
    }

    public Observation madeBy(@Nullable Origin maker) {
        return new Observation(channel, videoId, title, uploaded, seconds, maker, measures);
    }

    /** In place of any earlier one of that kind and source. */
    public Observation with(Measure measure) {
        Stream<Measure> others =
                measures.stream().filter(old -> old.kind() != measure.kind() || old.source() != measure.source());
        List<Measure> all = Stream.concat(others, Stream.of(measure))
                .sorted(Comparator.comparing(Measure::kind).thenComparing(Measure::source))
                .toList();
        return new Observation(channel, videoId, title, uploaded, seconds, origin, all);
    }

    public Observation without(Measure.Source source) {
        List<Measure> kept =
                measures.stream().filter(measure -> measure.source() != source).toList();
        return new Observation(channel, videoId, title, uploaded, seconds, origin, kept);
    }
}
