package dev.bowerbird.evolution.gate.secrets;

import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a generated string from a long word, a slug or an address. Entropy alone cannot, at the length of a key. */
final class Randomness {
    private static final int SHORTEST = 20;
    private static final int FEWEST_LETTERS = 8;
    private static final double LEAST_BITS = 3.5;
    private static final double LEAST_HEX_BITS = 3.0;
    private static final double MOST_IN_WORDS = 0.6;

    private static final Pattern VIDEO_LINK =
            Pattern.compile("youtube\\.com/(?:shorts/|watch\\?v=)[\\w-]{11}(?![\\w-])");
    private static final Pattern TOKEN = Pattern.compile("[A-Za-z0-9+/_=-]{20,}");
    private static final Pattern UNBROKEN = Pattern.compile("[A-Za-z0-9]{20,}");
    private static final Pattern HEX = Pattern.compile("[0-9a-fA-F]{32,}");
    private static final Pattern DIGITS = Pattern.compile("\\d{4,}");
    private static final Pattern WORD = Pattern.compile("[A-Z]?[a-z]{3,}|[A-Z]{4,}(?![a-z])");
    private static final Pattern SHORT_WORD = Pattern.compile("[A-Z]?[a-z]{1,6}|[A-Z]{1,6}|\\d+");
    private static final Pattern ONE_SOUND = Pattern.compile("sch|ch|ck|pf|th|([lmnpst])\\1");
    private static final Pattern UNSPEAKABLE =
            Pattern.compile("(?i)^[^aeiouy]+$|[^aeiouy]{6}|q[^u]|[jvx][^aeiouycpts]");

    private Randomness() {}

    static boolean occursIn(String text) {
        String rest = VIDEO_LINK.matcher(text).replaceAll(" ");
        return Stream.concat(all(TOKEN, rest), all(UNBROKEN, rest)).anyMatch(Randomness::looksRandom);
    }

    static boolean looksRandom(String token) {
        if (all(HEX, token).anyMatch(hex -> hex.chars().anyMatch(Character::isLetter) && bits(hex) >= LEAST_HEX_BITS)) {
            return true;
        }
        long letters = token.chars().filter(Character::isLetter).count();
        long signs = token.chars().filter(Character::isLetterOrDigit).count();
        return signs >= SHORTEST
                && letters >= FEWEST_LETTERS
                && bits(token) >= LEAST_BITS
                && inWords(token) < MOST_IN_WORDS * signs;
    }

    /** How many of its characters are part of something that a person might have written. */
    private static int inWords(String token) {
        int count = 0;
        for (String part : token.split("[^A-Za-z0-9]", -1)) {
            Stream<String> written = SHORT_WORD.matcher(part).matches()
                    ? Stream.of(part)
                    : Stream.concat(all(DIGITS, part), all(WORD, part).filter(Randomness::speakable));
            count += written.mapToInt(String::length).sum();
        }
        return count;
    }

    private static boolean speakable(String word) {
        return !UNSPEAKABLE.matcher(ONE_SOUND.matcher(word).replaceAll("s")).find();
    }

    private static Stream<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }

    /** Shannon entropy for each character. */
    private static double bits(String token) {
        return token
                .chars()
                .boxed()
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .values()
                .stream()
                .mapToDouble(count -> (double) count / token.length())
                .map(share -> -share * Math.log(share) / Math.log(2))
                .sum();
    }
}
