package dev.bowerbird.render.drawing.general;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Heard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Which entry of a drawing is being spoken of. */
final class Spotlight {
    static final double MOVE_SECONDS = 0.4;

    /** @param cue the words on which it lights up, if the drawing names them */
    record Entry(@Nullable String cue, String name) {}

    private record Turn(int entry, double seconds) {}

    private final List<Turn> turns = new ArrayList<>();

    /** A cue that is never said counts from the start. If no entry has a cue, each is lit when its name is said. */
    Spotlight(List<Entry> entries, Heard heard) {
        boolean cued = entries.stream().anyMatch(entry -> entry.cue() != null);
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            OptionalDouble said = heard.when(cued ? entry.cue() : entry.name());
            if (said.isPresent() || entry.cue() != null) {
                turns.add(new Turn(index, said.orElse(0)));
            }
        }
        turns.sort(Comparator.comparingDouble(Turn::seconds));
    }

    boolean everLights(int entry) {
        return turns.stream().anyMatch(turn -> turn.entry() == entry);
    }

    boolean isEmpty() {
        return turns.isEmpty();
    }

    /** From 0 to 1: it rises at the entry's turn, and falls at the next. */
    double light(int entry, double seconds) {
        double light = 0;
        for (Turn turn : turns) {
            double arrived = Ease.out((seconds - turn.seconds()) / MOVE_SECONDS);
            light = Ease.between(light, turn.entry() == entry ? 1 : 0, arrived);
        }
        return light;
    }

    /** Whether no light changes between the two times. */
    boolean rests(double from, double to) {
        return turns.stream()
                .allMatch(turn ->
                        Math.max(from, to) <= turn.seconds() || Math.min(from, to) >= turn.seconds() + MOVE_SECONDS);
    }
}
