package dev.bowerbird.web.lab;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a family tree that has a row for each variant, newest first. A lane carries a line down to the parent
 * that it waits for, and is then free again, so the drawing stays about as wide as the number that live at once.
 */
final class Lanes {
    /** A bold line is one of the leader's descent. */
    record Line(int lane, boolean bold) {}

    /**
     * The lines in one row.
     *
     * @param fromChildren comes down to the variant
     * @param toParent leaves it, in its own lane or to join a sibling's
     */
    record Crossing(
            int lane,
            List<Line> passing,
            @Nullable Line fromChildren,
            @Nullable Line toParent) {}

    private final Map<String, Line> awaited = new LinkedHashMap<>();

    /** The parent, if there is one, must come later. */
    Crossing next(String id, @Nullable String parent, boolean bold) {
        Line fromChildren = awaited.remove(id);
        List<Line> passing = List.copyOf(awaited.values());
        int lane = fromChildren == null ? firstFree(passing) : fromChildren.lane();
        if (parent == null) {
            return new Crossing(lane, passing, fromChildren, null);
        }
        Line shared = awaited.merge(
                parent, new Line(lane, bold), (sibling, _) -> new Line(sibling.lane(), sibling.bold() || bold));
        return new Crossing(lane, passing, fromChildren, new Line(shared.lane(), bold));
    }

    private static int firstFree(List<Line> taken) {
        Set<Integer> lanes = taken.stream().map(Line::lane).collect(Collectors.toSet());
        int lane = 0;
        while (lanes.contains(lane)) {
            lane++;
        }
        return lane;
    }
}
