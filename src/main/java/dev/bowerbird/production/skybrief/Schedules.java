package dev.bowerbird.production.skybrief;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.sky.Body;
import dev.bowerbird.sky.LocalSky;
import dev.bowerbird.sky.LocalSolarEclipse;
import dev.bowerbird.sky.LunarEclipse;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyKind;
import dev.bowerbird.sky.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The timelines and charts of an event, from the ephemeris and in the channel's own time. */
final class Schedules {
    private static final Set<SkyKind> PHASES =
            Set.of(SkyKind.NEW_MOON, SkyKind.FIRST_QUARTER, SkyKind.FULL_MOON, SkyKind.LAST_QUARTER);

    /** @param cue the spoken word on which it lights up */
    private record Stage(
            Instant time, String name, @Nullable String cue) {}

    private Schedules() {}

    /** This phase and the next three. There are fewer at the calendar's end. */
    static void addPhases(Figures figures, Occasion occasion) {
        Instant end = new Span(SkyCalendar.FIRST, SkyCalendar.END)
                .nearest(occasion.time().plus(Duration.ofDays(26)));
        List<Drawing.Event> events = Stream.concat(
                        Stream.of(occasion.event()),
                        SkyCalendar.between(occasion.time(), end).stream()
                                .filter(event -> PHASES.contains(event.kind())
                                        && event.kind() != occasion.event().kind()))
                .map(event -> new Drawing.Event(
                        Duration.between(occasion.time(), event.utc()).toMinutes() / 60.0,
                        occasion.shortDate(event.utc()),
                        event.kind().title(),
                        event.equals(occasion.event()) ? event.kind().title() : null))
                .toList();
        if (events.size() > 1) {
            figures.picture("phases", _ -> new Drawing.Timeline(events, null));
        }
    }

    /** The deepest stage is lit from its start to its end, as its length is said. */
    static void addStages(Figures figures, Occasion occasion, LunarEclipse eclipse) {
        List<Stage> stages = new ArrayList<>(List.of(new Stage(eclipse.greatest(), "Deepest", null)));
        eclipse.totality().ifPresent(span -> enclose(stages, span, "Total", "completely"));
        eclipse.partial().ifPresent(span -> enclose(stages, span, "Partial", stages.size() == 1 ? "touches" : null));
        if (stages.size() == 1) {
            enclose(stages, eclipse.penumbral(), "Shading", "start");
        }
        add(figures, occasion, stages);
    }

    static void addStages(Figures figures, Occasion occasion, LocalSolarEclipse local) {
        Span seen = local.visible();
        List<Stage> stages = new ArrayList<>();
        stages.add(new Stage(seen.start(), near(seen.start(), local.overlap().start()) ? "Begins" : "Sunrise", null));
        stages.add(new Stage(local.deepest(), "Deepest", "deepest"));
        stages.add(new Stage(seen.end(), near(seen.end(), local.overlap().end()) ? "Ends" : "Sunset", null));
        add(figures, occasion, stages);
    }

    private static boolean near(Instant one, Instant other) {
        return Duration.between(one, other).abs().toSeconds() < 60;
    }

    private static void enclose(List<Stage> stages, Span span, String name, @Nullable String cue) {
        stages.addFirst(new Stage(span.start(), name + " begins", cue));
        stages.addLast(new Stage(span.end(), name + " ends", cue == null ? null : "about"));
    }

    /** Nothing is drawn if two stages fall within a minute, as when an eclipse is deepest at sunset. */
    private static void add(Figures figures, Occasion occasion, List<Stage> stages) {
        if (IntStream.range(1, stages.size())
                .anyMatch(i -> near(stages.get(i - 1).time(), stages.get(i).time()))) {
            return;
        }
        List<Drawing.Event> events = stages.stream()
                .map(stage -> new Drawing.Event(
                        Duration.between(occasion.time(), stage.time()).toSeconds() / 60.0,
                        occasion.clock(stage.time()),
                        stage.name(),
                        stage.cue()))
                .toList();
        String zone = occasion.zoneSuffix().strip();
        figures.picture("stages", _ -> new Drawing.Timeline(events, zone.isEmpty() ? "Local time" : zone));
    }

    /** The day's length on the event's day of each month around it. */
    static void addDaylight(Figures figures, Occasion occasion, LocalSky sky) {
        ZonedDateTime day = occasion.local(occasion.time());
        figures.picture(
                "daylight",
                _ -> new Drawing.Chart(
                        IntStream.rangeClosed(-5, 6)
                                .mapToObj(months -> daylight(day, months, sky))
                                .toList(),
                        false,
                        "Hours of daylight"));
    }

    private static Drawing.Point daylight(ZonedDateTime day, int months, LocalSky sky) {
        ZonedDateTime then = day.plusMonths(months);
        double hours = sky.pass(Body.SUN, then.toInstant()).timeUp().toSeconds() / 3600.0;
        return new Drawing.Point(
                then.getMonth().getDisplayName(TextStyle.SHORT, Locale.US),
                (double) ChronoUnit.DAYS.between(day, then),
                hours,
                String.format(Locale.ROOT, "%.1f", hours).replace(".0", ""),
                months == 0 ? "day" : null);
    }
}
