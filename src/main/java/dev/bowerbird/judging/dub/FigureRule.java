package dev.bowerbird.judging.dub;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A translation has the figures of its original, however each language writes them. */
final class FigureRule {
    private final Numerals from;
    private final Numerals into;

    FigureRule(String from, String into) {
        this.from = new Numerals(from);
        this.into = new Numerals(into);
    }

    /** A figure that only one side has may be a word on the other that no rule knows, so it is no contradiction. */
    Optional<Doubt> check(String original, String translated) {
        List<Numerals.Figure> before = from.in(original);
        List<Numerals.Figure> after = into.in(translated);
        List<Numerals.Figure> lost = unmatched(before, after, figure -> into.spells(translated, figure));
        List<Numerals.Figure> added = unmatched(after, before, figure -> from.spells(original, figure));
        if (lost.isEmpty() && added.isEmpty()) {
            return Optional.empty();
        }
        if (lost.isEmpty() || added.isEmpty()) {
            return Optional.of(Doubt.unsupported(
                    lost.isEmpty()
                            ? "The figure %s is not in the original.".formatted(written(added))
                            : "The original's figure %s was not found in it.".formatted(written(lost))));
        }
        String changed = "It has %s where the original has %s.".formatted(written(added), written(lost));
        return Optional.of(lacksOnlyItsScale(lost, added) ? Doubt.unsupported(changed) : Doubt.contradicted(changed));
    }

    /** "Million" may be abbreviated or inflected beyond what the locale lists. */
    private static boolean lacksOnlyItsScale(List<Numerals.Figure> lost, List<Numerals.Figure> added) {
        return added.stream()
                .allMatch(figure -> lost.stream()
                        .anyMatch(other -> other.scaled() != figure.scaled()
                                && other.bare().compareTo(figure.bare()) == 0));
    }

    private static List<Numerals.Figure> unmatched(
            List<Numerals.Figure> figures, List<Numerals.Figure> others, Predicate<Numerals.Figure> spelled) {
        return figures.stream()
                .filter(figure -> others.stream().noneMatch(figure::sameAs))
                .filter(spelled.negate())
                .toList();
    }

    private static String written(List<Numerals.Figure> figures) {
        return figures.stream().map(Numerals.Figure::written).distinct().collect(Collectors.joining(" and "));
    }
}
