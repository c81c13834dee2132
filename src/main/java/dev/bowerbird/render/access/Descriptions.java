package dev.bowerbird.render.access;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Emblem;
import dev.bowerbird.item.Overlay;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says in words what a drawing or an overlay shows. The switches have no default, so a new kind does not compile until
 * it is described.
 */
final class Descriptions {
    private static final List<String> PHASES = List.of(
            "new",
            "a waxing crescent",
            "at first quarter",
            "waxing gibbous",
            "full",
            "waning gibbous",
            "at last quarter",
            "a waning crescent");
    private static final List<String> SEASONS =
            List.of("March equinox", "June solstice", "September equinox", "December solstice");

    /** In degrees: within this, a phase or a season is called by its quarter. */
    private static final double NEAR = 10;

    private Descriptions() {}

    static String of(Overlay overlay) {
        return switch (overlay) {
            case Overlay.Headline headline -> "Headline: " + headline.text();
            case Overlay.Warning warning -> "Warning: " + warning.text();
            case Overlay.Disclosure disclosure -> "Label: " + disclosure.text();
            case Overlay.Credit credit -> "Credit: " + credit.text();
            case Overlay.Callout callout -> "Named in the picture: " + callout.text();
        };
    }

    static String of(Drawing drawing) {
        return switch (drawing) {
            case Drawing.StoryScene scene -> story(scene);
            case Drawing.StoryTitle title -> "A title card: %s, %s".formatted(title.series(), title.number());
            case Drawing.Moon moon -> labelled(moon(moon), moon.label());
            case Drawing.MoonAndNeighbour pair ->
                labelled("The Moon, %s, with %s beside it".formatted(phase(pair.phase()), pair.name()), pair.label());
            case Drawing.Tides tides ->
                labelled(
                        "From above, the oceans bulge as the Moon moves until it is " + phase(tides.phase()),
                        tides.label());
            case Drawing.MoonOrbit orbit ->
                labelled(
                        "From above, the Moon moves round the sunlit Earth until it is " + phase(orbit.phase()),
                        orbit.label());
            case Drawing.SolarEclipse eclipse ->
                labelled("The Moon slides over the Sun " + extent(eclipse), eclipse.label());
            case Drawing.LunarEclipse eclipse -> labelled(extent(eclipse), eclipse.label());
            case Drawing.EclipseGeometry geometry -> labelled(lineUp(geometry), geometry.label());
            case Drawing.SeasonOrbit orbit ->
                labelled(
                        "The tilted Earth moves round the Sun, and stops " + season(orbit.solarLongitude()),
                        orbit.label());
            case Drawing.EarthTilt tilt ->
                labelled(
                        "Earth turns on its tilted axis, half in sunlight, " + season(tilt.solarLongitude()),
                        tilt.label());
            case Drawing.SkyPath path -> labelled(path(path), path.label());
            case Drawing.Radiant radiant ->
                labelled("Meteors streak away from one point of the night sky", radiant.label());
            case Drawing.DustStream stream ->
                labelled("From above, Earth's orbit crosses a comet's trail of dust", stream.label());
            case Drawing.Counter counter -> labelled("A number counts up: " + amount(counter), counter.label());
            case Drawing.Comparison comparison ->
                labelled(
                        amounts(comparison.discs() ? "Discs to scale" : "Bars to scale", comparison.amounts()),
                        comparison.label());
            case Drawing.Shares shares -> labelled(amounts("Squares out of a hundred", shares.parts()), shares.label());
            case Drawing.Chart chart -> labelled(points(chart), chart.label());
            case Drawing.Timeline timeline -> labelled(events(timeline), timeline.label());
            case Drawing.Quiz quiz ->
                quiz.revealed()
                        ? "The right option lights up: " + quiz.spokenAnswer()
                        : listed(
                                        "Question %d of %d, with a timer and the options"
                                                .formatted(quiz.number(), quiz.of()),
                                        quiz.options().stream())
                                + ".";
            case Drawing.Countdown place ->
                place.rank() == 0
                        ? "A row of %d places, with number one hidden.".formatted(place.of())
                        : labelled("A large number %d in a turning dial".formatted(place.rank()), place.label());
            case Drawing.Meme meme ->
                listed("Written on the picture", meme.texts().stream().map(Drawing.MemeText::text));
            case Drawing.Kinetic _ -> "The words appear in large type as they are spoken.";
        };
    }

    private static String labelled(String description, @Nullable String label) {
        return label == null || label.isBlank() ? description + "." : "%s. Label: %s".formatted(description, label);
    }

    private static String moon(Drawing.Moon moon) {
        String from = phase(moon.fromPhase());
        String to = phase(moon.toPhase());
        if (!from.equals(to)) {
            return "The Moon is %s, and its shadow moves until it is %s".formatted(from, to);
        }
        return Math.abs(moon.toPhase() - moon.fromPhase()) > 180
                ? "The Moon goes through its phases until it is again " + to
                : "The Moon, " + to;
    }

    private static String phase(double degrees) {
        return PHASES.get(eighth(degrees));
    }

    private static String season(double degrees) {
        int quarter = eighth(degrees) / 2;
        return eighth(degrees) % 2 == 0
                ? "at the " + SEASONS.get(quarter)
                : "between the %s and the %s".formatted(SEASONS.get(quarter), SEASONS.get((quarter + 1) % 4));
    }

    /** Even near a quarter of the circle, and odd between two. */
    private static int eighth(double degrees) {
        long nearest = Math.round(degrees / 90);
        double past = degrees - 90.0 * nearest;
        return Math.floorMod(2 * nearest + (Math.abs(past) <= NEAR ? 0 : past > 0 ? 1 : -1), 8);
    }

    private static String extent(Drawing.SolarEclipse eclipse) {
        if (eclipse.moonToSun() < 1 && eclipse.magnitude() >= eclipse.moonToSun()) {
            return "and leaves a bright ring";
        }
        return eclipse.magnitude() >= 1
                ? "and hides it"
                : "and covers %s of its width".formatted(share(eclipse.magnitude()));
    }

    private static String extent(Drawing.LunarEclipse eclipse) {
        if (eclipse.umbralMagnitude() <= 0) {
            return "Earth's pale outer shadow dims the full Moon";
        }
        return eclipse.umbralMagnitude() >= 1
                ? "Earth's shadow covers the full Moon, which turns red"
                : "Earth's shadow covers %s of the full Moon's width".formatted(share(eclipse.umbralMagnitude()));
    }

    private static String share(double ofOne) {
        return Math.min(99, Math.round(100 * ofOne)) + "%";
    }

    private static String lineUp(Drawing.EclipseGeometry geometry) {
        String fate = switch (geometry.shadow()) {
            case HITS -> "falls on";
            case FALLS_SHORT -> geometry.solar() ? "ends just short of" : "falls on";
            case GRAZES -> "only grazes";
            case MISSES -> "misses";
        };
        return geometry.solar()
                ? "From the side, the Moon moves between the Sun and Earth, and its shadow %s Earth".formatted(fate)
                : "From the side, the Moon moves behind Earth, whose shadow %s it".formatted(fate);
    }

    private static String path(Drawing.SkyPath path) {
        return "The %s rises (%s), climbs to %d degrees and sets (%s)"
                .formatted(
                        path.moonPhase() == null ? "Sun" : "Moon",
                        path.riseLabel(),
                        Math.round(path.peakAltitude()),
                        path.setLabel());
    }

    private static String amount(Drawing.Counter counter) {
        String number = String.format(Locale.ROOT, "%,." + counter.decimals() + "f", counter.value());
        String unit = counter.unit().equals("%") ? "%" : " " + counter.unit();
        return (Objects.requireNonNullElse(counter.qualifier(), "") + " " + number + unit).strip();
    }

    private static String amounts(String kind, List<Drawing.Amount> amounts) {
        return listed(kind, amounts.stream().map(amount -> amount.name() + ", " + amount.shown()));
    }

    private static String points(Drawing.Chart chart) {
        return listed(
                chart.line() ? "A line chart" : "A bar chart",
                chart.points().stream().map(point -> point.name() + ", " + point.shown()));
    }

    private static String events(Drawing.Timeline timeline) {
        return listed(
                "A timeline",
                timeline.events().stream()
                        .map(event -> event.text().isBlank() ? event.shown() : event.shown() + ", " + event.text()));
    }

    private static String listed(String kind, Stream<String> entries) {
        return entries.collect(Collectors.joining("; ", kind + ": ", ""));
    }

    private static String story(Drawing.StoryScene scene) {
        String sky =
                scene.tension() < 0.35 ? "a mild sky" : scene.tension() < 0.7 ? "a dusky sky" : "a red, stormy sky";
        String people = scene.people() == 0 ? "" : scene.people() == 1 ? ", with a figure" : ", with figures";
        String emblem = scene.emblem() == Emblem.NONE
                ? ""
                : ". A glowing %s floats above".formatted(scene.emblem().label());
        return "Cut paper: the %s under %s%s%s".formatted(scene.scenery().label(), sky, people, emblem);
    }
}
