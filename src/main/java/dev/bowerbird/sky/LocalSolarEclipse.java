package dev.bowerbird.sky;

import dev.bowerbird.core.Place;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A solar eclipse as far as it happens above one place's horizon.
 *
 * @param deepest when most is covered, which may be at sunrise or sunset
 * @param magnitude the share of the Sun's width that is covered then
 * @param obscuration the share of its area
 * @param moonToSun the Moon's apparent width over the Sun's
 * @param central how long totality or the ring lasts; zero outside the track
 * @param overlap from first to last contact
 * @param visible the part of that with the Sun up
 */
public record LocalSolarEclipse(
        Instant deepest,
        double sunAltitude,
        double magnitude,
        double obscuration,
        double moonToSun,
        Duration central,
        Span overlap,
        Span visible) {
    private static final Duration REACH = Duration.ofHours(4);
    private static final Duration STEP = Duration.ofMinutes(3);
    private static final Duration LONGER_THAN_ANY_RING = Duration.ofMinutes(15);

    /** Empty when the shadow misses the place or the Sun is down throughout. */
    public static Optional<LocalSolarEclipse> at(Place place, Instant greatest) {
        LocalSky sky = new LocalSky(place);
        Instant closest = Search.minimum(time -> Discs.at(sky, time).separation(), greatest, REACH);
        if (Discs.at(sky, closest).magnitude() <= 0) {
            return Optional.empty();
        }
        Span overlap = Search.around(time -> Discs.at(sky, time).magnitude() > 0, closest, REACH);
        return Search.during(time -> sky.isUp(Body.SUN, time), overlap, STEP).map(visible -> {
            Instant deepest = visible.nearest(closest);
            Discs discs = Discs.at(sky, deepest);
            Duration central = discs.central()
                    ? Search.around(time -> Discs.at(sky, time).central(), deepest, LONGER_THAN_ANY_RING)
                            .length()
                    : Duration.ZERO;
            return new LocalSolarEclipse(
                    deepest,
                    sky.altitude(Body.SUN, deepest),
                    discs.magnitude(),
                    discs.obscuration(),
                    discs.moon() / discs.sun(),
                    central,
                    overlap,
                    visible);
        });
    }

    public boolean total() {
        return central.isPositive() && moonToSun >= 1;
    }

    public boolean annular() {
        return central.isPositive() && moonToSun < 1;
    }

    /** The angle between the two centres, and the two radii. */
    private record Discs(double separation, double sun, double moon) {
        static Discs at(LocalSky sky, Instant time) {
            Vector sun = sky.toward(Body.SUN, time);
            Vector moon = sky.toward(Body.MOON, time);
            return new Discs(
                    sun.degreesFrom(moon),
                    Body.SUN.angularRadius(sun.length()),
                    Angles.asin(MoonShadow.MOON_VALLEY_RADIUS_KM / moon.length()));
        }

        double magnitude() {
            return (sun + moon - separation) / (2 * sun);
        }

        boolean central() {
            return separation <= Math.abs(sun - moon);
        }

        double obscuration() {
            if (central()) {
                return Math.min(1, moon * moon / (sun * sun));
            }
            return (segment(sun, moon) + segment(moon, sun)) / (Math.PI * sun * sun);
        }

        /** The area of one disc that lies beyond the chord which it shares with the other. */
        private double segment(double radius, double other) {
            double cosine = (separation * separation + radius * radius - other * other) / (2 * separation * radius);
            double angle = 2 * Math.acos(Math.clamp(cosine, -1, 1));
            return radius * radius * (angle - Math.sin(angle)) / 2;
        }
    }
}
