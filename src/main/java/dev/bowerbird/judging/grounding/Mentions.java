package dev.bowerbird.judging.grounding;

import dev.bowerbird.library.Terms;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names and figures of a question or a label, which must be the source's although it states nothing. */
final class Mentions {
    private static final Pattern FIGURE = Pattern.compile("\\d+(?:[.,]\\d+)*");
    private static final Pattern NAME = Pattern.compile("(?<=[\\p{L},] )\\p{Lu}\\p{L}+");
    private static final List<String> COUNTS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final Pattern COUNT = Lexicon.anyOf(String.join("|", COUNTS));

    /** It may well be answered with no. */
    private static final Pattern YES_OR_NO =
            Pattern.compile("(?:Is|Are|Was|Were|Do|Does|Did|Can|Could|Would|Will|Has|Have|Had|Should) .*\\?");

    private Mentions() {}

    /** Those that the source lacks, as written. */
    static List<String> missing(String text, String source) {
        if (YES_OR_NO.matcher(text).matches()) {
            return List.of();
        }
        String said = Framing.withoutIdioms(text);
        Set<String> figures = figures(source).map(Mentions::value).collect(Collectors.toSet());
        Set<String> terms = Set.copyOf(Terms.of(source));
        Stream<String> names = isInTitleCase(said)
                ? Stream.empty()
                : NAME.matcher(said).results().map(MatchResult::group);
        return Stream.concat(
                        figures(said).filter(figure -> !figures.contains(value(figure))),
                        names.filter(name -> !Framing.isAll(name) && !terms.containsAll(Terms.of(name))))
                .distinct()
                .toList();
    }

    /** Capitals then say nothing of which words are names. */
    static boolean isInTitleCase(String text) {
        List<String> longWords =
                Stream.of(text.split(" ", -1)).filter(word -> word.length() > 3).toList();
        return longWords.size() > 2 && longWords.stream().noneMatch(word -> Character.isLowerCase(word.charAt(0)));
    }

    private static Stream<String> figures(String text) {
        return Stream.concat(FIGURE.matcher(text).results(), COUNT.matcher(text).results())
                .map(MatchResult::group);
    }

    private static String value(String figure) {
        int count = COUNTS.indexOf(figure.toLowerCase(Locale.ROOT));
        return count < 0 ? figure.replace(",", "") : String.valueOf(count + 2);
    }
}
