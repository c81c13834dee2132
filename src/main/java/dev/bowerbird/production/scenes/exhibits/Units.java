package dev.bowerbird.production.scenes.exhibits;

import java.util.List;
import java.util.regex.Pattern;

/** Units that convert exactly. Months and years do not convert to days, nor one ton or degree to another. */
final class Units {
    /** @param size in the kind's smallest common unit */
    record Unit(String kind, double size) {}

    private record Known(Pattern names, Unit unit) {}

    private static final List<Known> KNOWN = List.of(
            known("millimet(?:er|re)s?|mm", "length", 0.001),
            known("centimet(?:er|re)s?|cm", "length", 0.01),
            known("met(?:er|re)s?|m", "length", 1),
            known("kilomet(?:er|re)s?|km", "length", 1000),
            known("inch(?:es)?", "length", 0.0254),
            known("feet|foot|ft", "length", 0.3048),
            known("miles?|mi", "length", 1609.344),
            known("grams?|g", "mass", 0.001),
            known("kilograms?|kg", "mass", 1),
            known("tonnes?", "mass", 1000),
            known("seconds?", "time", 1),
            known("minutes?", "time", 60),
            known("hours?", "time", 3600),
            known("days?", "time", 86_400),
            known("weeks?", "time", 604_800),
            known("years?", "years", 1),
            known("%|per ?cent", "%", 1));

    private Units() {}

    /** Any other unit matches only itself. */
    static Unit of(String name) {
        return KNOWN.stream()
                .filter(known -> known.names().matcher(name).matches())
                .map(Known::unit)
                .findFirst()
                .orElseGet(() -> new Unit(name.replaceFirst("s$", ""), 1));
    }

    static boolean isKnown(String name) {
        return KNOWN.stream().anyMatch(known -> known.names().matcher(name).matches());
    }

    private static Known known(String names, String kind, double size) {
        return new Known(Pattern.compile(names), new Unit(kind, size));
    }
}
