package dev.bowerbird.production.skybrief;

import dev.bowerbird.core.Place;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.sky.Body;
import dev.bowerbird.sky.Ephemeris;
import dev.bowerbird.sky.LocalSky;
import dev.bowerbird.sky.Pass;
import java.time.Duration;
import java.time.Instant;

/** What there is to know about an equinox or solstice. */
final class SeasonFigures {
    private static final double TROPIC = 23.44;
    private static final double EQUATORIAL = 5;

    private SeasonFigures() {}

    static Figures of(Occasion occasion) {
        Figures figures = occasion.figures();
        Instant time = occasion.time();
        int quarter = (int) (Math.round(Ephemeris.solarLongitude(time) / 90) % 4);
        boolean solstice = quarter % 2 == 1;
        boolean northward = quarter < 2;
        figures.setTurn(occasion.local(time).getYear() * 2L + (northward ? 0 : 1));
        figures.put("season", occasion.event().name());
        figures.flag(solstice ? "solstice" : "equinox", true);
        figures.put("sunnyPole", northward ? "North Pole" : "South Pole");
        figures.put("darkPole", northward ? "South Pole" : "North Pole");
        figures.put("sunnyHalf", northward ? "northern" : "southern");
        figures.put("darkHalf", northward ? "southern" : "northern");
        figures.put("sunnyWay", northward ? "north" : "south");
        figures.put("tropic", northward ? "Tropic of Cancer" : "Tropic of Capricorn");
        figures.put("sunMillionKm", Body.SUN.distanceKm(time) / 1e6, 0);
        figures.picture("main", label -> new Drawing.EarthTilt(90.0 * quarter, label));
        figures.picture("tilt", label -> new Drawing.EarthTilt(90.0 * quarter, label));
        figures.picture("orbit", label -> new Drawing.SeasonOrbit(90.0 * quarter, label));
        if (solstice) {
            figures.picture("tropicSun", label -> new Drawing.SkyPath(90, null, false, "Sunrise", "Sunset", label));
        }
        Place place = occasion.place();
        if (place != null) {
            addDay(figures, occasion, new LocalSky(place));
            boolean lengthOfDayMatters = Math.abs(place.latitude()) > EQUATORIAL;
            boolean sunnySide = northward != place.southern();
            figures.flag("longest", solstice && lengthOfDayMatters && sunnySide);
            figures.flag("shortest", solstice && lengthOfDayMatters && !sunnySide);
            figures.flag("temperate", Math.abs(place.latitude()) > TROPIC);
        }
        return figures;
    }

    private static void addDay(Figures figures, Occasion occasion, LocalSky sky) {
        Pass day = sky.pass(Body.SUN, occasion.time());
        Instant rise = day.rise();
        Instant set = day.set();
        figures.flag("polarNight", !day.appears());
        figures.flag("midnightSun", day.appears() && (rise == null || set == null));
        if (rise == null || set == null) {
            return;
        }
        figures.put("daylightHours", hours(day), 1);
        Schedules.addDaylight(figures, occasion, sky);
        figures.put("sunset", occasion.clock(set));
        if (day.peakAltitude() >= 2) {
            figures.put("noonDegrees", day.peakAltitude(), 0);
        }
        figures.picture(
                "path",
                label -> new Drawing.SkyPath(
                        Math.max(0, day.peakAltitude()),
                        null,
                        sky.passesToTheNorth(Body.SUN, day),
                        occasion.clock(rise),
                        occasion.clock(set),
                        label));

        double weeklyMinutes = 60 * (hours(sky.pass(Body.SUN, occasion.time().plus(Duration.ofDays(7)))) - hours(day));
        if (Math.abs(weeklyMinutes) >= 7 && Math.abs(sky.place().latitude()) < 80) {
            figures.put("weeklyMinutes", Math.abs(weeklyMinutes), 0);
            figures.put("gainsOrLoses", weeklyMinutes > 0 ? "gains" : "loses");
        }
        double opposite = hours(sky.pass(Body.SUN, occasion.time().plus(Duration.ofDays(183))));
        if (Math.abs(opposite - hours(day)) >= 1.5) {
            figures.put("oppositeHours", opposite, 1);
            figures.put("swingHours", Math.abs(opposite - hours(day)), 1);
        }
    }

    private static double hours(Pass pass) {
        return pass.timeUp().toSeconds() / 3600.0;
    }
}
