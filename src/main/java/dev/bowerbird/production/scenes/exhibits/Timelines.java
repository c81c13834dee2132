package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets a dated line among the other dates of its script and of the passages that it cites. */
final class Timelines {
    /** More rows than this leave their text too small to read. */
    private static final int MOST_EVENTS = 4;

    /** A date that comes later in its line than this would light its event only as the scene ends. */
    private static final double LATE = 0.55;

    private static final Pattern ONLY_A_DATE = Pattern.compile("That was .*");

    private Timelines() {}

    /** @param cited the sentences of the passages that the line cites */
    static Optional<Drawing> of(List<String> script, int index, List<String> cited) {
        return told(script, index).flatMap(spoken -> {
            List<Dated> dated = IntStream.range(0, script.size())
                    .boxed()
                    .flatMap(other -> told(script, other).stream())
                    .toList();
            // "It" is read as the subject of the row above, which holds only where the rows are the lines in their
            // order.
            boolean inOrder = IntStream.range(1, dated.size())
                    .allMatch(i -> dated.get(i - 1).middle() < dated.get(i).middle());
            boolean leaning = inOrder && dated.stream().anyMatch(event -> Wording.pointsBack(event.text()));
            Stream<Dated> fromScript = dated.stream().filter(event -> leaning || !Wording.pointsBack(event.text()));
            // What is never spoken must be whole, and must make sense alone.
            Stream<Dated> inSource = cited.stream()
                    .filter(sentence -> !leaning && !Wording.pointsBack(Wording.bare(sentence)))
                    .flatMap(sentence -> Dated.in(sentence).stream())
                    .filter(event -> !event.text().isEmpty()
                            && !event.text().endsWith("…")
                            && !Wording.pointsBack(event.text()));
            Comparator<Dated> nearest = Comparator.comparingDouble(event -> Math.abs(event.middle() - spoken.middle()));
            List<Dated> events = new ArrayList<>(List.of(spoken));
            Stream.concat(fromScript.sorted(nearest), inSource.sorted(nearest)).forEachOrdered(event -> {
                if (events.size() < MOST_EVENTS && events.stream().allMatch(event::isApartFrom)) {
                    events.add(event);
                }
            });
            boolean unclear = !leaning && Wording.pointsBack(spoken.text());
            return events.size() < 2 || unclear
                    ? Optional.empty()
                    : Optional.of(timeline(events, spoken, script.get(index)));
        });
    }

    private static Optional<Dated> told(List<String> script, int index) {
        String line = script.get(index);
        return Dated.in(line)
                .map(event ->
                        index > 0 && ONLY_A_DATE.matcher(line).matches() ? event.telling(script.get(index - 1)) : event)
                .filter(event -> !event.text().isEmpty());
    }

    private static Drawing timeline(List<Dated> events, Dated spoken, String line) {
        String cue = line.indexOf(spoken.figure()) > LATE * line.length() ? line.split(" ", 2)[0] : spoken.figure();
        return new Drawing.Timeline(
                events.stream()
                        .sorted(Comparator.comparingDouble(Dated::middle))
                        .map(event -> new Drawing.Event(
                                event.middle(), event.shown(), event.text(), event.equals(spoken) ? cue : null))
                        .toList(),
                null);
    }
}
