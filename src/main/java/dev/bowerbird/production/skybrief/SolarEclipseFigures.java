package dev.bowerbird.production.skybrief;

import dev.bowerbird.core.Place;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.sky.LocalSolarEclipse;
import dev.bowerbird.sky.SkyKind;
import dev.bowerbird.sky.SolarEclipse;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** What there is to know about a solar eclipse, worldwide and from the channel's place. */
final class SolarEclipseFigures {
    /** A city with less than this is too near the edge of the track to be named. */
    private static final Duration WELL_INSIDE_TRACK = Duration.ofSeconds(80);

    private static final double CLEAR_OF_HORIZON = 3;
    private static final int CITIES_NAMED = 3;

    private SolarEclipseFigures() {}

    static Figures of(Occasion occasion) {
        Figures figures = occasion.figures();
        SkyKind kind = occasion.event().kind();
        figures.flag("sunHazard", true);
        figures.put("eclipse", kind.title().toLowerCase(Locale.ROOT));
        figures.put("article", kind == SkyKind.SOLAR_ECLIPSE_ANNULAR ? "an" : "a");
        MoonFigures.add(figures, occasion.time());
        Drawing.Shadow shadow = switch (kind) {
            case SOLAR_ECLIPSE_PARTIAL -> Drawing.Shadow.GRAZES;
            case SOLAR_ECLIPSE_ANNULAR -> Drawing.Shadow.FALLS_SHORT;
            default -> Drawing.Shadow.HITS;
        };
        figures.picture("shadow", label -> new Drawing.EclipseGeometry(true, shadow, label));
        figures.picture("orbit", label -> new Drawing.MoonOrbit(0, label));
        addDeepest(figures, new SolarEclipse(kind, occasion.time()));
        addCities(figures, occasion.time());
        Place place = occasion.place();
        if (place != null) {
            LocalSolarEclipse.at(place, occasion.time()).ifPresent(local -> addView(figures, occasion, local));
        }
        return figures;
    }

    private static void addDeepest(Figures figures, SolarEclipse eclipse) {
        LocalSolarEclipse deepest = LocalSolarEclipse.at(eclipse.deepestPoint(), eclipse.greatest())
                .orElseThrow(() -> new IllegalArgumentException("There is no solar eclipse at " + eclipse.greatest()));
        figures.picture("main", picture(deepest));
        figures.picture("eclipse", picture(deepest));
        figures.flag("crescentSun", deepest.obscuration() > 0.5);
        figures.put("deepestCover", cover(deepest));
        figures.put("moonPercentOfSun", 100 * deepest.moonToSun(), 1);
        if (deepest.central().toSeconds() >= 10) {
            figures.put("centralLength", Lengths.brief(deepest.central()));
        }
    }

    private static void addCities(Figures figures, Instant greatest) {
        Map<Place, LocalSolarEclipse> views = new LinkedHashMap<>();
        for (Place city : Cities.ALL) {
            LocalSolarEclipse.at(city, greatest)
                    .filter(view -> view.sunAltitude() > CLEAR_OF_HORIZON && view.obscuration() > 0.05)
                    .ifPresent(view -> views.put(city, view));
        }
        List<Place> onTrack = views.entrySet().stream()
                .filter(view -> view.getValue().central().compareTo(WELL_INSIDE_TRACK) > 0)
                .map(Map.Entry::getKey)
                .limit(CITIES_NAMED)
                .toList();
        if (!onTrack.isEmpty()) {
            figures.put("trackCities", Cities.listed(onTrack));
        }
        views.entrySet().stream()
                .filter(view -> view.getValue().central().isZero())
                .max(Comparator.comparingDouble(view -> view.getValue().obscuration()))
                .ifPresent(view -> {
                    figures.put("city", view.getKey().name());
                    figures.put("cityCover", cover(view.getValue()));
                    figures.picture("cityEclipse", picture(view.getValue()));
                });
    }

    private static void addView(Figures figures, Occasion occasion, LocalSolarEclipse local) {
        figures.put("cover", cover(local));
        figures.put("deepestAt", occasion.moment(local.deepest()));
        figures.flag("totalHere", local.total());
        figures.flag("ringHere", local.annular());
        figures.flag("onHorizon", local.sunAltitude() < CLEAR_OF_HORIZON);
        if (local.central().isPositive()) {
            figures.put("lengthHere", Lengths.brief(local.central()));
        }
        figures.picture("here", picture(local));
        Schedules.addStages(figures, occasion, local);
    }

    /** Never rounds up to the whole Sun: the last percent is the difference between day and night. */
    private static String cover(LocalSolarEclipse view) {
        long percent = Math.round(100 * view.obscuration());
        if (percent == 0) {
            return "less than 1%";
        }
        return percent == 100 ? "over 99%" : "about " + percent + "%";
    }

    private static Function<String, Drawing> picture(LocalSolarEclipse view) {
        double magnitude = view.central().isPositive() ? view.moonToSun() : view.magnitude();
        return label -> new Drawing.SolarEclipse(magnitude, view.moonToSun(), label);
    }
}
