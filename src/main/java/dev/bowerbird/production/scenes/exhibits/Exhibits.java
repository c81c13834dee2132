package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.explainer.language.Sentences;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the comparison, share, chart or timeline that an English line's own source gives the numbers for. */
public final class Exhibits {
    /** The rules are made for a sentence, and some would take very long over a page. */
    private static final int LONGEST_SENTENCE = 600;

    private static final Pattern NUMBER = Pattern.compile(Quantity.NUMBER);

    private final List<Line> lines;
    private final @Nullable Article source;

    /** @param source null for a script that is its own source */
    public Exhibits(Draft draft, @Nullable Article source) {
        this.lines = draft.lines();
        this.source = source;
    }

    /** The best for a line, by its index. Blocks. */
    public Optional<Drawing> of(int index) {
        String line = borneOut(index);
        if (line.isEmpty()) {
            return Optional.empty();
        }
        List<String> script =
                IntStream.range(0, lines.size()).mapToObj(this::borneOut).toList();
        List<Passage> passages = passages(lines.get(index));
        List<String> cited = sentences(passages.stream().map(Passage::text));
        Optional<Drawing> timeline = Timelines.of(script, index, cited);
        if (Wording.inDoubt(line)) {
            return timeline;
        }
        List<String> wordings = Stream.concat(
                        sentences(lines.get(index).citations().stream().map(Citation::quote)).stream(),
                        sentences(Stream.of(line)).stream())
                .filter(sentence -> !Wording.inDoubt(sentence))
                .toList();
        Set<String> headings = passages.stream().map(Passage::heading).collect(Collectors.toSet());
        return Tables.charting(line, source == null ? List.of() : source.tables(), headings)
                .or(() -> first(wordings, sentence -> Series.in(sentence, line)))
                .or(() -> first(wordings, sentence -> Ratios.in(sentence, line)))
                .or(() -> Measures.in(
                        line, Stream.concat(script.stream(), cited.stream()).toList()))
                .or(() -> Parts.in(line))
                .or(() -> Ranges.in(line))
                .or(() -> timeline);
    }

    /** The line's text, or nothing if it has a number that is nowhere in what it cites. */
    private String borneOut(int index) {
        Line line = lines.get(index);
        String cited = Stream.concat(
                        line.citations().stream().map(Citation::quote),
                        passages(line).stream().map(Passage::text))
                .collect(Collectors.joining(" "));
        Set<String> known = numbers(cited).collect(Collectors.toSet());
        boolean traced = source == null || numbers(line.text()).allMatch(known::contains);
        return traced && line.text().length() <= LONGEST_SENTENCE ? line.text() : "";
    }

    private static Stream<String> numbers(String text) {
        return NUMBER.matcher(text).results().map(number -> number.group().replace(",", ""));
    }

    private List<Passage> passages(Line line) {
        Set<String> ids = line.citations().stream().map(Citation::passage).collect(Collectors.toSet());
        return source == null
                ? List.of()
                : source.passages().stream()
                        .filter(passage -> ids.contains(passage.id()))
                        .toList();
    }

    private static List<String> sentences(Stream<String> texts) {
        return texts.flatMap(text -> Sentences.of(text).stream())
                .filter(sentence -> sentence.length() <= LONGEST_SENTENCE)
                .toList();
    }

    private static Optional<Drawing> first(List<String> sentences, Function<String, Optional<Drawing>> rule) {
        return sentences.stream()
                .flatMap(sentence -> rule.apply(sentence).stream())
                .findFirst();
    }
}
