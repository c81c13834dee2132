package dev.bowerbird.production.skybrief;

import dev.bowerbird.core.Place;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.sky.Body;
import dev.bowerbird.sky.LocalLunarEclipse;
import dev.bowerbird.sky.LocalSky;
import dev.bowerbird.sky.LunarEclipse;
import java.util.List;
import java.util.Locale;

/** What there is to know about a lunar eclipse, worldwide and from the channel's place. */
final class LunarEclipseFigures {
    /** Below this penumbral magnitude, observers do not notice any shading. */
    private static final double NOTICEABLE = 0.7;

    private static final double WELL_UP = 15;
    private static final int CITIES_NAMED = 3;

    private LunarEclipseFigures() {}

    static Figures of(Occasion occasion) {
        Figures figures = occasion.figures();
        LunarEclipse eclipse = LunarEclipse.near(occasion.time())
                .orElseThrow(() -> new IllegalArgumentException("There is no lunar eclipse at " + occasion.time()));
        figures.put("eclipse", eclipse.kind().title().toLowerCase(Locale.ROOT));
        MoonFigures.add(figures, occasion.time());
        figures.flag("unnoticeable", eclipse.penumbralMagnitude() < NOTICEABLE);
        figures.put("penumbralShare", share(eclipse.penumbralMagnitude()));
        figures.put("penumbralLength", Lengths.brief(eclipse.penumbral().length()));
        eclipse.partial().ifPresent(stage -> {
            figures.put("umbralShare", share(eclipse.umbralMagnitude()));
            figures.put("partialLength", Lengths.brief(stage.length()));
            figures.flag("deep", eclipse.umbralMagnitude() > 0.25);
        });
        eclipse.totality().ifPresent(stage -> figures.put("totalLength", Lengths.brief(stage.length())));
        figures.picture("main", label -> new Drawing.LunarEclipse(eclipse.umbralMagnitude(), label));
        figures.picture("eclipse", label -> new Drawing.LunarEclipse(eclipse.umbralMagnitude(), label));
        Drawing.Shadow shadow = eclipse.umbralMagnitude() > 0 ? Drawing.Shadow.HITS : Drawing.Shadow.GRAZES;
        figures.picture("shadow", label -> new Drawing.EclipseGeometry(false, shadow, label));
        figures.picture("orbit", label -> new Drawing.MoonOrbit(180, label));
        figures.picture("moon", label -> new Drawing.Moon(150, 180, occasion.southern(), label));
        Schedules.addStages(figures, occasion, eclipse);
        addCities(figures, eclipse);
        Place place = occasion.place();
        if (place != null) {
            LocalLunarEclipse.at(place, eclipse).ifPresent(local -> addView(figures, occasion, eclipse, local));
        }
        return figures;
    }

    private static void addCities(Figures figures, LunarEclipse eclipse) {
        List<Place> cities = Cities.ALL.stream()
                .filter(city -> new LocalSky(city).altitude(Body.MOON, eclipse.greatest()) > WELL_UP)
                .limit(CITIES_NAMED)
                .toList();
        figures.put("cities", Cities.listed(cities));
    }

    private static void addView(Figures figures, Occasion occasion, LunarEclipse eclipse, LocalLunarEclipse local) {
        boolean peakSeen = local.deepest().equals(eclipse.greatest());
        boolean rising = local.deepest().isAfter(eclipse.greatest());
        figures.put("deepestAt", occasion.moment(local.deepest()));
        figures.flag("peakSeen", peakSeen);
        figures.flag("risesLate", rising);
        figures.flag("setsEarly", !peakSeen && !rising);
        figures.flag("low", local.moonAltitude() < 8);
        if (local.moonAltitude() >= 2) {
            figures.put("moonDegrees", local.moonAltitude(), 0);
        }
        figures.picture("here", label -> new Drawing.LunarEclipse(local.umbralMagnitude(), label));
    }

    private static String share(double magnitude) {
        long percent = Math.round(100 * magnitude);
        if (magnitude >= 1) {
            return "100%";
        }
        return percent == 0 ? "less than 1%" : "about " + Math.min(99, percent) + "%";
    }
}
