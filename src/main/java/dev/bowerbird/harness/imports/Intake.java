package dev.bowerbird.harness.imports;

import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one export does to what is known of its videos.
 *
 * @param exported the day on which it was made
 * @param dated whether it gives any video's date
 */
record Intake(LocalDate exported, ZoneId zone, boolean dated) {

    /** With the reason why the row's figures were left out, if they were. */
    record Result(Observation video, @Nullable String whySkipped) {}

    private static int age(LocalDate uploaded, LocalDate day) {
        return Math.toIntExact(ChronoUnit.DAYS.between(uploaded, day));
    }

    /** A video that is skipped still leaves its title, for novelty and for a link. */
    Result apply(ExportRow row, Observation known) {
        Optional<String> outdone = whyOutdone(row, known);
        Observation video = outdone.isPresent()
                ? known
                : known.described(row.title(), null, row.seconds()).dated(row.uploaded(), zone);
        LocalDate uploaded = video.uploaded();
        Integer age = uploaded == null ? null : age(uploaded, exported);
        if (row.uploaded() == null && dated) {
            return new Result(video, "It has no publish time, so it is not public.");
        }
        if (age != null && age < Fitness.LEASH_DAYS) {
            return new Result(
                    video,
                    "It was published on %s, under three days before the export. Export it again from %s."
                            .formatted(uploaded, exported.plusDays(Fitness.LEASH_DAYS - age)));
        }
        Observation described = video;
        for (Measure fresh : measures(row, age)) {
            Optional<Measure> old =
                    imported(known).filter(one -> one.kind() == fresh.kind()).findFirst();
            if (old.isEmpty() || (outdone.isEmpty() && !repeats(fresh, old.get()))) {
                video = video.with(fresh);
            }
        }
        return new Result(video, video.equals(described) ? outdone.orElse(null) : null);
    }

    /** An export does not say when it was made. Fewer views give an old one away, and one of a shorter period. */
    private Optional<String> whyOutdone(ExportRow row, Observation known) {
        Optional<Instant> later =
                imported(known).map(Measure::readAt).filter(readAt()::isBefore).findFirst();
        if (later.isPresent()) {
            return Optional.of(
                    "A newer export, of %s, is already imported.".formatted(LocalDate.ofInstant(later.get(), zone)));
        }
        Long plays = row.plays();
        return imported(known)
                .flatMap(old -> Stream.ofNullable(old.views()))
                .filter(views -> plays != null && views > plays)
                .findFirst()
                .map(views ->
                        "Figures that rest on more views (%d) are already imported, so these are older or cover less."
                                .formatted(views));
    }

    /** The same file on a later day must not make its figures seem older. */
    private static boolean repeats(Measure fresh, Measure old) {
        Integer age = old.ageDays();
        boolean aged = age == null ? fresh.ageDays() == null : age >= Fitness.LEASH_DAYS;
        return aged && fresh.value() == old.value() && Objects.equals(fresh.views(), old.views());
    }

    private List<Measure> measures(ExportRow row, @Nullable Integer age) {
        Long watched = row.engagedViews() != null ? row.engagedViews() : row.views();
        return Stream.concat(
                        measure(Measure.Kind.APV, row.apv(), watched, age),
                        measure(Measure.Kind.VSA, row.vsa(), row.plays(), age))
                .toList();
    }

    private Stream<Measure> measure(
            Measure.Kind kind, @Nullable Double value, @Nullable Long views, @Nullable Integer age) {
        return Stream.ofNullable(value)
                .map(given -> new Measure(kind, Measure.Source.EXPORT, given, views, age, readAt()));
    }

    private Instant readAt() {
        return exported.atStartOfDay(zone).toInstant();
    }

    private static Stream<Measure> imported(Observation video) {
        return video.measures().stream().filter(measure -> measure.source() == Measure.Source.EXPORT);
    }
}
