package dev.bowerbird.judging.story;

import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.story.Canon;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An episode names only whom and what the series knows. It goes by capital letters. */
final class NameRule {
    private static final Pattern INSIDE_A_SENTENCE = Pattern.compile("(?<=[\\p{L},;] )\\p{Lu}\\p{Ll}{2,}");
    private static final Pattern CAPITALISED = Pattern.compile("\\b\\p{Lu}\\p{Ll}{4,}");

    private final Cast cast;
    private final Set<String> known;

    NameRule(Canon canon, List<Established> established) {
        cast = new Cast(canon.characters());
        known = Stream.of(
                        Stream.of(canon.title()),
                        canon.characters().stream().map(Canon.Persona::name),
                        canon.motifs().stream(),
                        established.stream().map(Established::text))
                .flatMap(texts -> texts)
                .flatMap(text -> Cast.words(text).stream())
                .collect(Collectors.toSet());
    }

    /** Why the line is in doubt. */
    Optional<String> check(String line) {
        Optional<String> misspelt = unknown(CAPITALISED, line)
                .flatMap(word -> cast.characters().stream()
                        .filter(persona -> cast.parts(persona.name()).stream()
                                .anyMatch(part -> oneLetterApart(part, word.toLowerCase(Locale.ROOT))))
                        .map(persona -> "The canon has %s, and no %s.".formatted(persona.name(), word)))
                .findFirst();
        return misspelt.or(() -> unknown(INSIDE_A_SENTENCE, line)
                .filter(word -> !Lexicon.isFunctionWord(word.toLowerCase(Locale.ROOT)))
                .map("The name %s is neither in the canon nor in an earlier episode."::formatted)
                .findFirst());
    }

    private Stream<String> unknown(Pattern names, String line) {
        return names.matcher(line)
                .results()
                .map(MatchResult::group)
                .filter(word -> !known.contains(word.toLowerCase(Locale.ROOT)));
    }

    /** The first letter must agree, and a mere ending is no slip. */
    private static boolean oneLetterApart(String name, String word) {
        int same = Arrays.mismatch(name.toCharArray(), word.toCharArray());
        if (same < 1 || same == Math.min(name.length(), word.length())) {
            return false;
        }
        String restOfName = name.substring(same + 1);
        String restOfWord = word.substring(same + 1);
        return restOfName.equals(restOfWord)
                || restOfName.equals(word.substring(same))
                || restOfWord.equals(name.substring(same));
    }
}
