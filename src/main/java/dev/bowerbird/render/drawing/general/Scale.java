package dev.bowerbird.render.drawing.general;

import dev.bowerbird.core.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Places along an axis, in order and to scale. */
record Scale(List<Double> places) {
    static Scale rising(List<@Nullable Double> given, int most, String drawing) {
        if (given.size() < 2 || given.size() > most) {
            throw new BadInputException("A %s has %d entries. Give two to %d.".formatted(drawing, given.size(), most));
        }
        List<Double> places = new ArrayList<>();
        for (Double at : given) {
            if (at == null || !(Math.abs(at) < 1e300) || (!places.isEmpty() && at <= places.getLast())) {
                throw new BadInputException("Entry %d of a %s is at %s. Give each a greater \"at\" than the one before."
                        .formatted(places.size() + 1, drawing, at));
            }
            places.add(at);
        }
        return new Scale(places);
    }

    /** From 0 for the first to 1 for the last. */
    double share(int index) {
        return (places.get(index) - places.getFirst()) / (places.getLast() - places.getFirst());
    }

    double smallestGap() {
        return IntStream.range(1, places.size())
                .mapToDouble(index -> share(index) - share(index - 1))
                .min()
                .orElseThrow();
    }
}
