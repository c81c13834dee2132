package dev.bowerbird.judging.claims.rules;

import dev.bowerbird.core.Similarity;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the names of people, places, months and things by their capital letters. */
public final class Names {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final Pattern RUN = Pattern.compile(
            "(?<![\\p{L}\\p{N}])\\p{Lu}[\\p{L}\\p{N}]+(?:[ -](?:(?:of|the|de|da|van|von) )?\\p{Lu}[\\p{L}\\p{N}]*){0,8}");
    private static final Pattern OPENS_A_SENTENCE = Pattern.compile("(?:^|[.!?:\"“‘(]\\W{0,2})$");

    /** Words that begin alike for so long are taken as forms of one name: Brazil and Brazilian, Oct and October. */
    private static final int SHARED_BEGINNING = 3;

    private Names() {}

    /** The names in the claim of which the source has no word. A title in capitals shows no names. */
    public static List<String> missing(String claim, String source) {
        if (inTitleCase(claim)) {
            return List.of();
        }
        String text = unaccented(source);
        Set<String> known = WORD.matcher(text)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        Set<String> capitalised = RUN.matcher(text)
                .results()
                .flatMap(run -> Stream.concat(Similarity.words(run.group()).stream(), Stream.of(initials(run.group()))))
                .collect(Collectors.toSet());
        String said = unaccented(claim);
        return RUN.matcher(said)
                .results()
                .filter(run -> !isAnOpeningWord(said, run))
                .map(MatchResult::group)
                .filter(name ->
                        !known.contains(initials(name)) || initials(name).length() < 2)
                .filter(name -> Similarity.words(name).stream()
                        .filter(word -> !word.matches("of|the"))
                        .noneMatch(word ->
                                known.contains(word) || capitalised.stream().anyMatch(other -> akin(word, other))))
                .distinct()
                .toList();
    }

    static boolean inTitleCase(String text) {
        List<String> longer = WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> word.length() > 2 && Character.isLetter(word.charAt(0)))
                .filter(word -> !word.matches("and|the|for|but|with|from|into"))
                .toList();
        return longer.stream().allMatch(word -> Character.isUpperCase(word.charAt(0)));
    }

    private static boolean isAnOpeningWord(String text, MatchResult run) {
        return WORD.matcher(run.group()).matches()
                && OPENS_A_SENTENCE.matcher(text.substring(0, run.start())).find();
    }

    static boolean akin(String word, String other) {
        int shared = Arrays.mismatch(word.toCharArray(), other.toCharArray());
        int shorter = Math.min(word.length(), other.length());
        return shared < 0 || (shared >= SHARED_BEGINNING && shared >= shorter - (shorter > 4 ? 1 : 0));
    }

    private static String initials(String name) {
        return name.replaceAll("\\P{Lu}", "").toLowerCase(Locale.ROOT);
    }

    /** Also writes U.S. as US. */
    private static String unaccented(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\p{M}|(?<=\\b\\p{Lu})\\.", "");
    }
}
