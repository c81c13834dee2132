package dev.bowerbird.production.scenes;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Chooses what each line of a script shows. */
final class Illustrator {
    /** A third showing of the same thing is duller than kinetic type. */
    private static final int MOST_SHOWINGS = 2;

    private final PictureMatcher pictures;
    private final SkyDiagrams diagrams;
    private final List<Picture> planned;
    private final IntFunction<Optional<Drawing>> exhibits;
    private final List<Visual> chosen = new ArrayList<>();

    private Illustrator(
            Draft draft,
            String articleTitle,
            List<Picture> library,
            List<String> planned,
            Likeness likeness,
            IntFunction<Optional<Drawing>> exhibits) {
        this.exhibits = exhibits;
        this.planned = library.stream()
                .filter(picture -> planned.contains(picture.media().file()))
                .toList();
        this.pictures = new PictureMatcher(library, articleTitle, draft.text(), likeness);
        this.diagrams = new SkyDiagrams(articleTitle, draft.text());
    }

    static List<Visual> visuals(
            Draft draft, String articleTitle, List<Picture> library, List<String> planned, Likeness likeness) {
        return visuals(draft, articleTitle, library, planned, likeness, _ -> Optional.empty());
    }

    /**
     * One for each line. The planned files suit the whole video, and stand in where no picture shows the line.
     *
     * @param exhibits the drawing of a line's numbers, by its index
     */
    static List<Visual> visuals(
            Draft draft,
            String articleTitle,
            List<Picture> library,
            List<String> planned,
            Likeness likeness,
            IntFunction<Optional<Drawing>> exhibits) {
        Illustrator illustrator = new Illustrator(draft, articleTitle, library, planned, likeness, exhibits);
        for (Line line : draft.lines()) {
            illustrator.chosen.add(illustrator.choose(line));
        }
        return illustrator.chosen;
    }

    private Visual choose(Line line) {
        if (line.drawing() != null) {
            return Visual.of(line.drawing());
        }
        if (line.role() == Line.Role.WARNING) {
            return Visual.of(new Drawing.Kinetic(Stress.in(line.text())));
        }
        List<Picture> matching = pictures.showing(line.text());
        // A dimmed copy of the picture just shown is duller than a drawn backdrop.
        Picture behind = matching.stream()
                .filter(picture ->
                        chosen.isEmpty() || !picture.equals(chosen.getLast().picture()))
                .findFirst()
                .orElse(null);
        Stream<Visual> counter = exhibits.apply(chosen.size()).or(() -> Counters.in(line.text())).stream()
                .map(drawing -> new Visual(behind, drawing));
        Stream<Visual> explaining = diagrams.explaining(line.text()).stream().map(Visual::of);
        Stream<Visual> shown = matching.stream().map(Visual::of);
        Stream<Visual> general = Stream.concat(
                diagrams.ofTheSubject().stream().map(Visual::of),
                Stream.concat(pictures.showingTheSubject(line.text()).stream(), planned.stream())
                        .map(Visual::of));
        Stream<Stream<Visual>> ranks = switch (line.role()) {
            // The first frame must stop a thumb, which an image does better than a number.
            case HOOK -> Stream.of(explaining, shown, general, counter);
            case PAYOFF -> Stream.of(explaining, counter, shown, general);
            case BEAT, WARNING, CLOSING -> Stream.of(counter, explaining, shown, general);
        };
        return ranks.flatMap(rank -> rank)
                .filter(this::fresh)
                .findFirst()
                .orElseGet(() -> new Visual(behind, new Drawing.Kinetic(Stress.in(line.text()))));
    }

    private boolean fresh(Visual visual) {
        return chosen.isEmpty()
                || (!chosen.getLast().equals(visual) && Collections.frequency(chosen, visual) < MOST_SHOWINGS);
    }
}
