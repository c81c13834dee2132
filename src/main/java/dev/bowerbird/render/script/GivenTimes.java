package dev.bowerbird.render.script;

import dev.bowerbird.item.Voiceover;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times a line's words by what a service or a person says was heard. That may be split and spelled otherwise ("3.8" or
 * "three point eight", whole words or single letters), so the two are matched letter by letter.
 */
public final class GivenTimes {
    /** With a smaller share of letters in common, the times are of other words. */
    private static final double LEAST_SHARE = 0.5;

    private static final long MOST_PAIRS = 20_000_000;

    private record Letter(int codePoint, double start, double end) {}

    /** For each letter of a line: its word, and the heard letter that it is, or -1. */
    private record Match(List<Integer> words, List<Integer> heard, double share) {}

    private GivenTimes() {}

    /** Empty when what was heard is not this line. */
    public static Optional<List<Cue>> cues(List<Word> words, List<Voiceover.Said> said) {
        List<Letter> heard = letters(said);
        return Stream.of(match(words, Word::spoken, heard), match(words, Word::shown, heard))
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(Match::share))
                .filter(match -> match.share() >= LEAST_SHARE)
                .map(match -> cues(words, match, heard));
    }

    /** The same, in the form that a storyboard keeps. Empty when what was heard is not this line. */
    public static List<Voiceover.Said> ofWords(List<Word> words, List<Voiceover.Said> said) {
        return cues(words, said).map(GivenTimes::said).orElse(List.of());
    }

    public static List<Voiceover.Said> said(List<Cue> cues) {
        return cues.stream()
                .map(cue -> new Voiceover.Said(cue.word().shown(), thousandths(cue.start()), thousandths(cue.end())))
                .toList();
    }

    private static double thousandths(double seconds) {
        return Math.round(seconds * 1000) / 1000.0;
    }

    private static List<Cue> cues(List<Word> words, Match match, List<Letter> heard) {
        List<Cue> cues = new ArrayList<>();
        int next = 0;
        double time = heard.getFirst().start();
        for (int word = 0; word < words.size(); word++) {
            int first = next;
            int last = first - 1;
            for (int letter = 0; letter < match.words().size(); letter++) {
                if (match.words().get(letter) == word && match.heard().get(letter) >= 0) {
                    last = match.heard().get(letter);
                }
            }
            next = last + 1;
            double start = last < first ? time : Math.max(time, heard.get(first).start());
            time = last < first ? time : Math.max(start, heard.get(last).end());
            cues.add(new Cue(words.get(word), start, time));
        }
        return cues;
    }

    /** By edit distance. A letter that was heard as another still takes its time from it. */
    private static Optional<Match> match(List<Word> words, Function<Word, String> form, List<Letter> heard) {
        int[] letters =
                words.stream().flatMapToInt(word -> folded(form.apply(word))).toArray();
        int[] owners = IntStream.range(0, words.size())
                .flatMap(word -> folded(form.apply(words.get(word))).map(_ -> word))
                .toArray();
        if (letters.length == 0 || heard.isEmpty() || (long) letters.length * heard.size() > MOST_PAIRS) {
            return Optional.empty();
        }
        int[][] cost = new int[letters.length + 1][heard.size() + 1];
        for (int i = 0; i <= letters.length; i++) {
            for (int j = 0; j <= heard.size(); j++) {
                cost[i][j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                cost[i - 1][j - 1]
                                        + (letters[i - 1] == heard.get(j - 1).codePoint() ? 0 : 1),
                                1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
            }
        }
        int[] places = new int[letters.length];
        int same = 0;
        int j = heard.size();
        for (int i = letters.length; i > 0; i--) {
            while (j > 0
                    && letters[i - 1] != heard.get(j - 1).codePoint()
                    && cost[i][j] == cost[i][j - 1] + 1
                    && cost[i][j] != cost[i - 1][j - 1] + 1) {
                j--;
            }
            boolean equal = j > 0 && letters[i - 1] == heard.get(j - 1).codePoint();
            boolean paired = equal || (j > 0 && cost[i][j] == cost[i - 1][j - 1] + 1);
            same += equal ? 1 : 0;
            places[i - 1] = paired ? --j : -1;
        }
        return Optional.of(new Match(
                Arrays.stream(owners).boxed().toList(),
                Arrays.stream(places).boxed().toList(),
                2.0 * same / (letters.length + heard.size())));
    }

    private static List<Letter> letters(List<Voiceover.Said> said) {
        List<Letter> letters = new ArrayList<>();
        for (Voiceover.Said word : said) {
            int[] codePoints = folded(word.word()).toArray();
            double each = (word.end() - word.start()) / codePoints.length;
            for (int i = 0; i < codePoints.length; i++) {
                letters.add(new Letter(codePoints[i], word.start() + i * each, word.start() + (i + 1) * each));
            }
        }
        return letters;
    }

    private static IntStream folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase);
    }
}
