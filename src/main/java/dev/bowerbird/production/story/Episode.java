package dev.bowerbird.production.story;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.Credit;
import dev.bowerbird.production.Dossier;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one episode is written from, and held against.
 *
 * @param file the canon's path within the studio folder
 * @param earlier the approved episodes before it, oldest first
 * @param later those after it, which exist when an approved one is written anew
 * @param turnedDown the owner's notes on its earlier takes
 */
public record Episode(
        String file,
        Canon canon,
        Instalment place,
        Arc arc,
        List<Told> earlier,
        List<Told> later,
        List<String> turnedDown)
        implements Dossier.Original {
    /** A volume's worth. Beyond that, the prompt would outgrow a small model. */
    private static final int IN_FULL = 12;

    private static final int OLDER_LINES = 20;

    /** An episode as the audience knows it. */
    @RegisterForReflection
    public record Told(String episode, List<String> lines) {}

    @Override
    public String subject() {
        return canon.title();
    }

    @Override
    public List<Credit> credits() {
        return List.of(Credit.own(file));
    }

    public Arc.Step step() {
        return arc.steps().get(place.episode() - 1);
    }

    public List<Beat> beats() {
        return Beat.of(step(), place.episode() == arc.steps().size());
    }

    /** The canon's first character. */
    String lead() {
        return canon.characters().getFirst().name();
    }

    /** Empty when the canon has one character. */
    String companion() {
        List<Canon.Persona> others =
                canon.characters().subList(1, canon.characters().size());
        return others.isEmpty()
                ? ""
                : others.get(step().companionTurn() % others.size()).name();
    }

    /** Empty when the canon has none. */
    String motif() {
        return canon.motifs().isEmpty()
                ? ""
                : canon.motifs().get(step().motifTurn() % canon.motifs().size());
    }

    /** The latest episodes whole, and from older ones the lines that are most like the text. */
    public List<Told> remembered(String text) {
        int cut = Math.max(0, earlier.size() - IN_FULL);
        Similarity matter = Similarity.of(text);
        Set<String> nearest = earlier.subList(0, cut).stream()
                .flatMap(told -> told.lines().stream())
                .sorted(Comparator.comparingDouble(line -> -matter.to(Similarity.of(line))))
                .limit(OLDER_LINES)
                .collect(Collectors.toSet());
        Stream<Told> older = earlier.subList(0, cut).stream()
                .map(told -> new Told(
                        told.episode(),
                        told.lines().stream().filter(nearest::contains).toList()))
                .filter(told -> !told.lines().isEmpty());
        return Stream.concat(older, earlier.stream().skip(cut)).toList();
    }
}
