package dev.bowerbird.production.skybrief;

import dev.bowerbird.core.Place;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.sky.Body;
import dev.bowerbird.sky.Ephemeris;
import dev.bowerbird.sky.LocalSky;
import dev.bowerbird.sky.Neighbour;
import dev.bowerbird.sky.Pass;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyEvent;
import dev.bowerbird.sky.SkyKind;
import dev.bowerbird.sky.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What there is to know about a new, quarter or full Moon. */
final class PhaseFigures {
    private static final double MONTH_SECONDS = 29.530588861 * 86_400;
    private static final Instant A_NEW_MOON = Instant.parse("2000-01-06T18:14:00Z");
    private static final double EARTH_ORBIT_KM_AN_HOUR = 107_200;

    /** Up to this latitude the Moon rises and sets every day, at hours that follow its phase. */
    private static final double ORDINARY_LATITUDE = 56;

    private static final double CLEAR_OF_HORIZON = 8;
    private static final double DEGREES_IN_HALF_A_MONTH = 14.6;
    private static final double DUSK = -6;

    private final Occasion occasion;
    private final Instant time;
    private final SkyKind kind;
    private final double phase;
    private final Figures figures;

    private PhaseFigures(Occasion occasion) {
        this.occasion = occasion;
        time = occasion.time();
        kind = occasion.event().kind();
        phase = Math.round(Ephemeris.moonPhase(time) / 90) % 4 * 90.0;
        figures = occasion.figures();
    }

    static Figures of(Occasion occasion) {
        return new PhaseFigures(occasion).compute();
    }

    private Figures compute() {
        figures.setTurn(Math.round(Duration.between(A_NEW_MOON, time).toSeconds() / MONTH_SECONDS - phase / 360));
        figures.put(
                "phase",
                kind.title().substring(0, 1).toLowerCase(Locale.ROOT)
                        + kind.title().substring(1));
        MoonFigures.add(figures, time);
        double latitude = Ephemeris.moonLatitude(time);
        double distance = Body.MOON.distanceKm(time);
        figures.put("offLineKm", Math.abs(distance * Math.sin(Math.toRadians(latitude))), -3);
        figures.put("northOrSouth", latitude > 0 ? "north" : "south");
        figures.put("hoursAhead", distance / EARTH_ORBIT_KM_AN_HOUR, 1);
        addPictures();
        Schedules.addPhases(figures, occasion);
        if (kind == SkyKind.FULL_MOON) {
            compareWithOtherFullMoons();
        }
        Place place = occasion.place();
        if (place == null) {
            figures.flag("ordinary", true);
            figures.flag("watchable", true);
            addNeighbour(time);
        } else {
            addView(new LocalSky(place));
        }
        return figures;
    }

    private void addPictures() {
        double shown = phase == 0 ? 360 : phase;
        moonPicture("main", shown - 60, shown);
        moonPicture("moon", shown - 60, shown);
        moonPicture("close", shown - 12, shown);
        moonPicture("onward", phase, phase + 35);
        moonPicture("month", phase, phase + 360);
        figures.picture("northernMoon", label -> new Drawing.Moon(shown - 12, shown, false, label));
        figures.picture("southernMoon", label -> new Drawing.Moon(shown - 12, shown, true, label));
        figures.picture("orbit", label -> new Drawing.MoonOrbit(phase, label));
        figures.picture(
                "shadow", label -> new Drawing.EclipseGeometry(kind == SkyKind.NEW_MOON, Drawing.Shadow.MISSES, label));
        figures.picture("tides", label -> new Drawing.Tides(phase, label));
        figures.picture("tilt", label -> new Drawing.EarthTilt(Ephemeris.solarLongitude(time), label));
    }

    private void moonPicture(String name, double from, double to) {
        figures.picture(name, label -> new Drawing.Moon(from, to, occasion.southern(), label));
    }

    /** Near and far full Moons come in runs, and only the best of a run is news. */
    private void compareWithOtherFullMoons() {
        Span calendar = new Span(SkyCalendar.FIRST, SkyCalendar.END);
        Duration month = Duration.ofDays(31);
        List<Instant> fullMoons =
                SkyCalendar.between(calendar.nearest(time.minus(month)), calendar.nearest(time.plus(month))).stream()
                        .filter(event -> event.kind() == SkyKind.FULL_MOON)
                        .map(SkyEvent::utc)
                        .toList();
        double distance = Body.MOON.distanceKm(time);
        figures.flag("closestInMonths", fullMoons.stream().allMatch(other -> Body.MOON.distanceKm(other) >= distance));
        figures.flag("furthestInMonths", fullMoons.stream().allMatch(other -> Body.MOON.distanceKm(other) <= distance));
        figures.flag(
                "secondInMonth",
                fullMoons.stream()
                        .anyMatch(
                                other -> other.isBefore(time) && monthOf(other).equals(monthOf(time))));
    }

    private YearMonth monthOf(Instant at) {
        return YearMonth.from(occasion.local(at));
    }

    private void addView(LocalSky sky) {
        Pass pass = passToWatch(sky);
        Instant rise = pass.rise();
        Instant set = pass.set();
        figures.flag("hidden", !pass.appears());
        figures.flag("ordinary", Math.abs(sky.place().latitude()) <= ORDINARY_LATITUDE);
        figures.flag("low", pass.appears() && pass.peakAltitude() < CLEAR_OF_HORIZON);
        if (kind == SkyKind.NEW_MOON) {
            addReturn(sky);
            return;
        }
        if (!pass.appears()) {
            return;
        }
        figures.put("peakDegrees", pass.peakAltitude(), 0);
        figures.put("highestAt", occasion.moment(pass.highest()));
        figures.put("highestWhere", Compass.atHighest(pass.peakAltitude(), sky.azimuth(Body.MOON, pass.highest())));
        figures.put("hoursUp", pass.timeUp().toMinutes() / 60.0, 0);
        figures.flag("circling", rise == null || set == null);
        if (rise != null && set != null) {
            figures.put("risesAt", occasion.moment(rise));
            figures.put("risesIn", Compass.point(sky.azimuth(Body.MOON, rise)));
            figures.picture(
                    "path",
                    label -> new Drawing.SkyPath(
                            Math.max(0, pass.peakAltitude()),
                            phase,
                            sky.passesToTheNorth(Body.MOON, pass),
                            occasion.clock(rise),
                            occasion.clock(set),
                            label));
        }
        compareWithSun(sky, pass);
        Optional<Instant> afterDark = pass.turn().every(Duration.ofMinutes(30)).stream()
                .filter(at -> sky.altitude(Body.MOON, at) > CLEAR_OF_HORIZON && sky.altitude(Body.SUN, at) < DUSK)
                .max(Comparator.comparingDouble(at -> sky.altitude(Body.MOON, at)));
        figures.flag("watchable", afterDark.isPresent());
        afterDark.ifPresent(this::addNeighbour);
    }

    /** The pass nearest to the exact phase, unless the moment that the script names is already over. */
    private Pass passToWatch(LocalSky sky) {
        Pass nearest = sky.pass(Body.MOON, time);
        Instant rise = nearest.rise();
        Instant named = rise == null || kind == SkyKind.FIRST_QUARTER ? nearest.highest() : rise;
        boolean over = occasion.local(named).toLocalDate().isBefore(occasion.today());
        return over ? sky.pass(Body.MOON, nearest.turn().middle().plus(Duration.ofHours(25))) : nearest;
    }

    /** Outside the tropics, where higher always means further from the horizon on the same side. */
    private void compareWithSun(LocalSky sky, Pass moon) {
        double sunPeak = sky.pass(Body.SUN, time).peakAltitude();
        if (Math.abs(sky.place().latitude()) > 30 && sunPeak > 1 && moon.peakAltitude() > 2 && nearestToSolstice()) {
            figures.put("sunPeakDegrees", sunPeak, 0);
            figures.flag("ridesHigh", moon.peakAltitude() > sunPeak + 35);
            figures.flag("ridesLow", moon.peakAltitude() < sunPeak - 35);
        }
    }

    private boolean nearestToSolstice() {
        return Math.abs(Math.IEEEremainder(Ephemeris.solarLongitude(time) - 90, 180)) < DEGREES_IN_HALF_A_MONTH;
    }

    /** The first dusk at which the crescent is wide enough and high enough to be easy. */
    private void addReturn(LocalSky sky) {
        Span days = new Span(time.plus(Duration.ofDays(1)), time.plus(Duration.ofDays(5)));
        days.every(Duration.ofMinutes(10)).stream()
                .filter(at -> sky.altitude(Body.SUN, at) < -5 && sky.altitude(Body.MOON, at) > 6)
                .filter(at -> sky.azimuth(Body.SUN, at) > 180 && Ephemeris.moonLitShare(at) > 0.02)
                .findFirst()
                .ifPresent(at -> figures.put("crescentDay", occasion.weekday(at)));
    }

    private void addNeighbour(Instant at) {
        if (kind == SkyKind.NEW_MOON) {
            return;
        }
        Neighbour.ofMoon(at, occasion.place()).ifPresent(neighbour -> {
            figures.put(neighbour.planet() ? "planet" : "star", neighbour.name());
            figures.picture(
                    "pair", label -> new Drawing.MoonAndNeighbour(phase, occasion.southern(), neighbour.name(), label));
            figures.put("gapDegrees", neighbour.degreesAway(), 1);
            figures.put("lightMinutes", neighbour.lightTime().toSeconds() / 60.0, 0);
            figures.put("lightYears", neighbour.lightTime().toDays() / 365.25, 0);
        });
    }
}
