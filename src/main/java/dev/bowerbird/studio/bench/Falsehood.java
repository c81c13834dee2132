package dev.bowerbird.studio.bench;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.Article;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A script with one thing changed, so that it no longer says what its source does.
 *
 * @param line the changed one, as it now reads
 */
public record Falsehood(Kind kind, Draft draft, String line) {
    @RegisterForReflection
    public enum Kind implements Labelled {
        NUMBER,
        NAME,
        NEGATION
    }

    private static final List<String> COUNTS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\w.,])\\d{1,6}(?!\\w)|\\b(?:" + String.join("|", COUNTS) + ")\\b");
    private static final Pattern NAME = Pattern.compile("(?<=\\p{Ll} )\\p{Lu}\\p{Ll}{2,}(?: \\p{Lu}\\p{Ll}+){0,3}");
    private static final Pattern VERB =
            Pattern.compile("\\b(?:is|are|was|were|can|could|will|would|(?:do|does|did)(?= not))\\b(?: not\\b)?(?!')");

    /** Empty when the script has nothing of that kind. Only the source's own words are changed, never a lead-in. */
    static Optional<Falsehood> of(Draft draft, Article article, Kind kind, Random random) {
        List<Falsehood> all = new ArrayList<>();
        for (Line line : draft.lines()) {
            String quote = line.citations().stream().map(Citation::quote).collect(Collectors.joining(" "));
            String text = line.text();
            for (MatchResult part : patternOf(kind).matcher(text).results().toList()) {
                boolean stated = !text.endsWith("?") && part.start() > text.indexOf(':');
                if (stated && quote.contains(text.substring(Math.max(0, part.start() - 4), part.end()))) {
                    other(kind, part.group(), quote, article, random)
                            .map(word -> text.substring(0, part.start()) + word + text.substring(part.end()))
                            .ifPresent(changed -> all.add(new Falsehood(kind, with(draft, line, changed), changed)));
                }
            }
        }
        return pick(all, random);
    }

    private static Pattern patternOf(Kind kind) {
        return switch (kind) {
            case NUMBER -> NUMBER;
            case NAME -> NAME;
            case NEGATION -> VERB;
        };
    }

    /** Another name comes from the same article, where it is hardest to notice. */
    private static Optional<String> other(Kind kind, String word, String quote, Article article, Random random) {
        Stream<String> choices = switch (kind) {
            case NUMBER -> COUNTS.contains(word) ? COUNTS.stream() : near(Integer.parseInt(word));
            case NAME ->
                article.passages().stream()
                        .flatMap(passage -> NAME.matcher(passage.text()).results())
                        .map(MatchResult::group)
                        .filter(name -> !name.contains(word) && !word.contains(name));
            case NEGATION -> Stream.of(word.endsWith(" not") ? word.replace(" not", "") : word + " not");
        };
        return pick(
                choices.distinct()
                        .filter(choice -> kind == Kind.NEGATION || !quote.contains(choice))
                        .toList(),
                random);
    }

    /** A year moves by a few, and an amount by more than rounding would explain. */
    private static Stream<String> near(int number) {
        int step = number >= 1000 && number <= 2100 ? 3 : Math.max(2, number / 3);
        return IntStream.of(number - step, number + step, number + 2 * step)
                .filter(other -> other > 1)
                .mapToObj(String::valueOf);
    }

    private static Draft with(Draft draft, Line old, String text) {
        return new Edit(null, List.of(new Edit.Wording(draft.lines().indexOf(old) + 1, text)), List.of())
                .applyTo(draft);
    }

    private static <T> Optional<T> pick(List<T> choices, Random random) {
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(random.nextInt(choices.size())));
    }
}
