package dev.bowerbird.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.MissingException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Ranks notes by Okapi BM25. It keeps no index, so it can never show what was reverted or is held back. */
public final class MemorySearch {

    private static final List<Domain> SEARCHED = List.of(Domain.SYSTEM, Domain.LEDGER, Domain.ARCHIVE, Domain.JOURNAL);
    private static final double SATURATION = 1.2;
    private static final double LENGTH_WEIGHT = 0.75;
    private static final int LONGEST_QUERY = 500;
    private static final int LONGEST_EXCERPT = 280;

    /** A note that was found. Its excerpt is the line that fits best. */
    @RegisterForReflection
    public record MemoryHit(String path, String description, String excerpt, double score) {}

    private record Counted(MemoryNote note, int length, Map<String, Long> matches) {}

    private final Analyzer analyzer;

    private MemorySearch(Analyzer analyzer) {
        this.analyzer = analyzer;
    }

    /** Best first, and of equals the later path. Blocks. */
    public static List<MemoryHit> in(Memory memory, String query, int most) {
        if (query.isBlank() || query.length() > LONGEST_QUERY) {
            throw new BadInputException("Search for a few words, of at most %d characters.".formatted(LONGEST_QUERY));
        }
        try (Analyzer analyzer = new EnglishAnalyzer()) {
            return new MemorySearch(analyzer).ranked(memory, query, most);
        }
    }

    private List<MemoryHit> ranked(Memory memory, String query, int most) {
        Set<String> wanted = Set.copyOf(stems(query));
        List<Counted> all = SEARCHED.stream()
                .flatMap(domain -> memory.trusted(domain.folder()).stream())
                .map(note -> counted(note, wanted))
                .toList();
        double usualLength = all.stream().mapToInt(Counted::length).average().orElse(1);
        Map<String, Long> notesWith = all.stream()
                .flatMap(note -> note.matches().keySet().stream())
                .collect(Collectors.groupingBy(stem -> stem, Collectors.counting()));
        ToDoubleFunction<Counted> score = note -> score(note, notesWith, all.size(), usualLength);
        return all.stream()
                .filter(note -> !note.matches().isEmpty())
                .sorted(Comparator.comparingDouble(score)
                        .thenComparing(found -> found.note().path())
                        .reversed())
                .limit(most)
                .map(found -> new MemoryHit(
                        found.note().path(),
                        found.note().field("description"),
                        excerpt(found.note(), wanted),
                        score.applyAsDouble(found)))
                .toList();
    }

    /** The one note that has this path, name or these words. Throws {@link BadInputException}. */
    public static MemoryNote named(String which, List<MemoryNote> notes, String noun) {
        String letters = Quotation.letters(which);
        List<MemoryNote> exact = notes.stream()
                .filter(note -> ("/" + note.path()).endsWith("/" + which.replaceFirst("(\\.md)?$", ".md"))
                        || Quotation.letters(note.text()).equals(letters))
                .toList();
        List<MemoryNote> found = exact.isEmpty() && !letters.isEmpty()
                ? notes.stream()
                        .filter(note -> Quotation.letters(note.text()).contains(letters))
                        .toList()
                : exact;
        if (found.isEmpty()) {
            throw new MissingException("No %s has those words. Quote it exactly, or give its path.".formatted(noun));
        }
        if (found.size() > 1) {
            throw new BadInputException("More than one %s has those words. Give a path: %s"
                    .formatted(
                            noun, found.stream().map(MemoryNote::path).limit(5).collect(Collectors.joining(", "))));
        }
        return found.getFirst();
    }

    private Counted counted(MemoryNote note, Set<String> wanted) {
        List<String> stems = stems(
                String.join(" ", note.field("description"), note.field("at").split("T", 2)[0], note.text()));
        return new Counted(
                note,
                stems.size(),
                stems.stream()
                        .filter(wanted::contains)
                        .collect(Collectors.groupingBy(stem -> stem, Collectors.counting())));
    }

    private static double score(Counted note, Map<String, Long> notesWith, int notes, double usualLength) {
        double damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * note.length() / usualLength);
        double score = 0;
        for (Map.Entry<String, Long> match : note.matches().entrySet()) {
            long others = notesWith.getOrDefault(match.getKey(), 0L);
            double rarity = Math.log(1 + (notes - others + 0.5) / (others + 0.5));
            score += rarity * match.getValue() * (SATURATION + 1) / (match.getValue() + damping);
        }
        return score;
    }

    private String excerpt(MemoryNote note, Set<String> wanted) {
        String best = note.text().length() <= LONGEST_EXCERPT
                ? note.text()
                : Pattern.compile("\\n|(?<=[.!?]) ")
                        .splitAsStream(note.text())
                        .max(Comparator.comparingLong(line -> stems(line).stream()
                                .filter(wanted::contains)
                                .distinct()
                                .count()))
                        .orElse("");
        return Excerpts.head(best.replaceAll("\\s+", " "), LONGEST_EXCERPT);
    }

    private List<String> stems(String text) {
        List<String> stems = new ArrayList<>();
        try (TokenStream tokens = analyzer.tokenStream("", text)) {
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                stems.add(term.toString());
            }
            tokens.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return stems;
    }
}
