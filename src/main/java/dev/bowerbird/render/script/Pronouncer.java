package dev.bowerbird.render.script;

import dev.bowerbird.item.Pronunciation;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Applies a pronunciation list. An entry matches whole words, also before "'s" or a hyphen. One in lower case matches in
 * any case; one with capitals matches only as written or all in capitals, so that "Nice" leaves "nice" alone.
 */
public final class Pronouncer {
    public static final Pronouncer NONE = new Pronouncer(List.of());
    public static final int MOST_ENTRIES = 2000;
    public static final int LONGEST_ENTRY = 100;

    /** Scripts without spaces have no such edges. */
    private static final String LETTER =
            "[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}]]";

    private static final String WORD_START = "(?<!" + LETTER + "|\\d[.,])";
    private static final String WORD_END = "(?!" + LETTER + "|(?<=\\d)[.,]\\d|['’](?![sS]\\b)\\p{L})";

    /** As dictionaries mark stress: "BEE-tul-jooz". A voice would spell the capitals out. */
    private static final Pattern STRESSED = Pattern.compile("\\p{Lu}{2,}(?=-\\p{Ll})|(?<=\\p{Ll}-)\\p{Lu}{2,}");

    private record Rule(Pronunciation entry, Pattern written) {}

    private record Found(int start, int end, Pronunciation entry) {}

    private final List<Rule> rules;

    /** A longer entry comes before a shorter one, and one with capitals before one without. */
    public Pronouncer(List<Pronunciation> entries) {
        rules = entries.stream()
                .sorted(Comparator.comparingInt(
                                (Pronunciation entry) -> -entry.written().length())
                        .thenComparing(Pronunciation::written))
                .map(entry -> new Rule(entry, pattern(entry.written())))
                .toList();
    }

    /** The entries that these lines need. */
    public List<Pronunciation> usedIn(List<String> lines) {
        return lines.stream()
                .flatMap(line -> find(Markup.strip(line)).stream())
                .map(Found::entry)
                .distinct()
                .toList();
    }

    /** Each word as it is to be read. The words of a phrase share its pronunciation, so that captions keep in step. */
    List<String> respell(List<Word> words) {
        List<StringBuilder> respelled =
                words.stream().map(word -> new StringBuilder(word.shown())).toList();
        int[] starts = new int[words.size() + 1];
        for (int i = 0; i < words.size(); i++) {
            starts[i + 1] =
                    starts[i] + words.get(i).shown().length() + (words.get(i).spaceAfter() ? 1 : 0);
        }
        // From the end, so that the places of earlier matches still hold.
        for (Found found : find(Word.join(words)).reversed()) {
            int[] covered = IntStream.range(0, words.size())
                    .filter(i -> starts[i] < found.end() && starts[i + 1] > found.start())
                    .toArray();
            for (int place = 0; place < covered.length; place++) {
                int word = covered[place];
                int from = Math.max(0, found.start() - starts[word]);
                int to = Math.min(words.get(word).shown().length(), found.end() - starts[word]);
                respelled.get(word).replace(from, to, share(found.entry().said(), place, covered.length));
            }
        }
        return respelled.stream().map(String::valueOf).toList();
    }

    private List<Found> find(String text) {
        SortedMap<Integer, Found> found = new TreeMap<>();
        BitSet taken = new BitSet();
        for (Rule rule : rules) {
            for (MatchResult match : rule.written().matcher(text).results().toList()) {
                if (taken.get(match.start(), match.end()).isEmpty()) {
                    taken.set(match.start(), match.end());
                    found.put(match.start(), new Found(match.start(), match.end(), rule.entry()));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static String share(String said, int place, int places) {
        String unstressed =
                STRESSED.matcher(said.strip()).replaceAll(part -> part.group().toLowerCase(Locale.ROOT));
        List<String> parts = List.of(unstressed.split("[\\p{Z}\\p{Cc}]+", -1));
        return String.join(
                " ",
                parts.subList(
                        Math.ceilDiv(parts.size() * place, places), Math.ceilDiv(parts.size() * (place + 1), places)));
    }

    private static Pattern pattern(String typed) {
        String written = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("[\\p{Z}\\p{Cc}]+", " ")
                .strip();
        String forms = written.equals(written.toLowerCase(Locale.ROOT))
                ? "(?iu:" + literal(written) + ")"
                : "(?:" + literal(written) + "|" + literal(written.toUpperCase(Locale.ROOT)) + ")";
        return Pattern.compile((written.matches(LETTER + ".*") ? WORD_START : "")
                + forms
                + (written.matches(".*" + LETTER) ? WORD_END : ""));
    }

    private static String literal(String text) {
        return Stream.of(text.split("['’]", -1)).map(Pattern::quote).collect(Collectors.joining("['’]"));
    }
}
