package dev.bowerbird.production.skybrief;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Place;
import dev.bowerbird.item.Draft;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.readers.Readers;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyEvent;
import dev.bowerbird.sky.SkyKind;
import dev.bowerbird.sky.Span;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the script of a video about one sky event, from computed figures and a phrasebook. */
public final class SkyBriefWriter {
    private static final int ATTEMPTS = 20;

    /** After these, the length matters more than the wording that readers like. */
    private static final int ATTEMPTS_WITH_READERS = 4;

    private static final double NEAR_ENOUGH = 0.06;
    private static final Duration PHASE_TO_ECLIPSE = Duration.ofHours(1);

    private SkyBriefWriter() {}

    public static Writing write(
            SkyEvent event, LocalDate today, ZoneId zone, @Nullable Place place, WritingBrief brief) {
        return write(event, today, zone, place, brief, Readers.BY_WORDS);
    }

    /** Declines when the event is before {@code today} or every opening that suits it is taken. */
    public static Writing write(
            SkyEvent event, LocalDate today, ZoneId zone, @Nullable Place place, WritingBrief brief, Readers readers) {
        if (LocalDate.ofInstant(event.utc(), zone).isBefore(today)) {
            return new Writing.Declined("\"%s\" is already past on %s.".formatted(event.topic(zone), today));
        }
        SkyEvent subject = eclipseOr(event);
        Figures figures = figures(new Occasion(subject, today, zone, place));
        Phrasebook book = Phrasebook.of(subject.kind());
        Random random = new Random(Hashes.seed(brief.seed(), event.key()));
        Wording wording = new Wording(figures, brief.tone(), random);
        // Lines come whole, so another wording or angle may be needed to reach the length.
        List<Draft> tried = new ArrayList<>();
        while (tried.size() < ATTEMPTS) {
            Function<List<String>, String> pick = tried.size() < ATTEMPTS_WITH_READERS
                    ? texts -> readers.favourite(texts, random)
                    : texts -> texts.get(random.nextInt(texts.size()));
            Optional<Opening> opening = Opening.choose(book.angles(), figures, wording, brief, pick, random);
            if (opening.isEmpty()) {
                return new Writing.Declined("Every opening for \"%s\" is used by another of the day's videos."
                        .formatted(event.topic(zone)));
            }
            Draft draft = new Composer(book, figures, wording, brief, readers, random).compose(opening.get(), event);
            if (shareOffTarget(draft, brief) <= NEAR_ENOUGH) {
                return new Writing.Written(draft);
            }
            tried.add(draft);
        }
        return new Writing.Written(
                Collections.min(tried, Comparator.comparingDouble(draft -> shareOffTarget(draft, brief))));
    }

    private static double shareOffTarget(Draft draft, WritingBrief brief) {
        double words = draft.lines().stream()
                .mapToDouble(line -> Composer.wordsIn(line.text()))
                .sum();
        return Math.abs(words - brief.targetWords()) / brief.targetWords();
    }

    static Figures figures(Occasion occasion) {
        return switch (occasion.event().kind().family()) {
            case PHASE -> PhaseFigures.of(occasion);
            case SEASON -> SeasonFigures.of(occasion);
            case SOLAR_ECLIPSE -> SolarEclipseFigures.of(occasion);
            case LUNAR_ECLIPSE -> LunarEclipseFigures.of(occasion);
            case SHOWER -> ShowerFigures.of(occasion);
        };
    }

    /** What is said of an ordinary new or full Moon is false of an eclipsed one, so its story is the eclipse. */
    static SkyEvent eclipseOr(SkyEvent event) {
        if (event.kind().family() != SkyKind.Family.PHASE) {
            return event;
        }
        Span calendar = new Span(SkyCalendar.FIRST, SkyCalendar.END);
        return SkyCalendar.between(
                        calendar.nearest(event.utc().minus(PHASE_TO_ECLIPSE)),
                        calendar.nearest(event.utc().plus(PHASE_TO_ECLIPSE)))
                .stream()
                .filter(other -> other.kind().eclipse())
                .findFirst()
                .orElse(event);
    }
}
