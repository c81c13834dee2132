package dev.bowerbird.production.readers;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A line's words, word pairs, runs of letters and form. They are hashed, so the weights hold no headline's text. */
final class WordFeatures {
    static final int COLUMNS = 1 << 16;

    private static final int LONGEST_LINE = 400;
    private static final int LONG_WORD = 8;
    private static final Pattern TOKEN = Pattern.compile("\\p{L}+(?:'\\p{L}+)?|\\d+(?:[.,]\\d+){0,4}|\\.\\.\\.|\\S");

    // The smaller a kind's value, the more evidence it takes to move its weights.
    private static final double WORD = 0.13;
    private static final double PAIR = 0.25;
    private static final double LETTERS = 0.08;
    private static final double FORM = 0.11;

    /** Each is scaled to vary by about 1 among headlines. A change here or below needs a new fit. */
    private static final List<ToDoubleFunction<List<String>>> FORMS = List.of(
            tokens -> Math.log1p(tokens.size()) * 4,
            tokens -> Math.log1p(letters(tokens)) * 4,
            tokens -> letters(tokens) / Math.max(1, tokens.size()) * 1.6,
            tokens ->
                    tokens.stream().filter(token -> token.length() >= LONG_WORD).count() * 0.8,
            tokens -> count(tokens, "\\d.*") * 2,
            tokens -> count(tokens, "[.?!]"),
            tokens -> count(tokens, "\\?") * 2.5,
            tokens -> count(tokens, "this|these|here's") * 1.7,
            tokens -> count(tokens, "he|she|his|her|him|they|them"),
            tokens -> count(tokens, "you|your|you're|you'll") * 1.5,
            tokens -> count(tokens, "we|our|us|we're") * 2.5,
            tokens -> count(tokens, "i|me|my|i'm|i've") * 1.7);

    private WordFeatures() {}

    static Features of(String line) {
        List<String> tokens = tokens(line);
        SortedMap<Integer, Double> values = new TreeMap<>();
        for (int form = 0; form < FORMS.size(); form++) {
            values.put(form, FORM * FORMS.get(form).applyAsDouble(tokens));
        }
        String before = "^";
        for (String token : tokens) {
            values.put(column("word " + token), WORD);
            values.put(column("pair " + before + " " + token), PAIR);
            runsOfLetters("<" + token + ">").forEach(run -> values.put(column("letters " + run), LETTERS));
            before = token;
        }
        values.put(column("pair " + before + " $"), PAIR);
        return Features.of(values);
    }

    /** Headlines are in title case and scripts are not, so case is ignored. */
    private static List<String> tokens(String line) {
        String plain = Normalizer.normalize(
                        line.substring(0, Math.min(line.length(), LONGEST_LINE)), Normalizer.Form.NFKC)
                .replaceAll("[‘’]", "'")
                .replaceAll("[“”]", "\"")
                .toLowerCase(Locale.ROOT);
        return TOKEN.matcher(plain).results().map(MatchResult::group).toList();
    }

    private static Stream<String> runsOfLetters(String word) {
        return Stream.of(3, 4, 5)
                .flatMap(length -> IntStream.rangeClosed(0, word.length() - length)
                        .mapToObj(start -> word.substring(start, start + length)));
    }

    private static int column(String feature) {
        CRC32 hash = new CRC32();
        hash.update(feature.getBytes(StandardCharsets.UTF_8));
        return FORMS.size() + (int) (hash.getValue() % (COLUMNS - FORMS.size()));
    }

    private static double letters(List<String> tokens) {
        return tokens.stream().mapToInt(String::length).sum();
    }

    private static double count(List<String> tokens, String pattern) {
        return tokens.stream()
                .filter(Pattern.compile(pattern).asMatchPredicate())
                .count();
    }
}
