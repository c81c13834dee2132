package dev.bowerbird.harness.retention;

import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds when each sentence is spoken, by laying the storyboard's words over the captions that the renderer timed. */
final class Timing {
    private static final String TIME = "(\\d+):(\\d\\d):(\\d\\d,\\d{3})";
    private static final Pattern CAPTION = Pattern.compile(TIME + " --> " + TIME + "\\R(.+)");

    private record Caption(double start, double end, int letters) {}

    /** A sentence, with the number of letters that are spoken before it. */
    private record Placed(int scene, String text, int offset) {}

    private Timing() {}

    /** Empty when the captions are not this storyboard's, since the times would be a guess. */
    static List<Sentence> of(Storyboard storyboard, String srt, double seconds) {
        List<Caption> captions = CAPTION.matcher(srt)
                .results()
                .map(entry -> new Caption(time(entry, 1), time(entry, 4), letters(entry.group(7))))
                .toList();
        List<Placed> placed = sentences(storyboard);
        int spoken = placed.stream().mapToInt(each -> letters(each.text())).sum();
        if (spoken != captions.stream().mapToInt(Caption::letters).sum()) {
            return List.of();
        }
        List<Sentence> sentences = new ArrayList<>();
        double end = seconds;
        for (Placed each : placed.reversed()) {
            double start = Math.min(end, timeOf(each.offset(), captions));
            sentences.addFirst(new Sentence(each.scene(), each.text(), start, end));
            end = start;
        }
        return sentences;
    }

    private static List<Placed> sentences(Storyboard storyboard) {
        Locale language = Locale.forLanguageTag(Objects.requireNonNullElse(storyboard.language(), "en"));
        List<Placed> placed = new ArrayList<>();
        int offset = 0;
        for (int scene = 1; scene <= storyboard.scenes().size(); scene++) {
            for (String text : split(storyboard.scenes().get(scene - 1), language)) {
                placed.add(new Placed(scene, text, offset));
                offset += letters(text);
            }
        }
        return placed;
    }

    private static List<String> split(Scene scene, Locale language) {
        List<Word> words = Script.words(scene.say(), language);
        List<String> sentences = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= words.size(); next++) {
            if (next == words.size() || words.get(next - 1).endsSentence()) {
                sentences.add(Word.join(words.subList(first, next)));
                first = next;
            }
        }
        return sentences;
    }

    /** Captions nearly always break where a sentence does. Inside one, the time is shared out by letters. */
    private static double timeOf(int offset, List<Caption> captions) {
        int left = offset;
        for (Caption caption : captions) {
            if (left < caption.letters()) {
                return caption.start() + (caption.end() - caption.start()) * left / caption.letters();
            }
            left -= caption.letters();
        }
        return Double.MAX_VALUE;
    }

    private static int letters(String text) {
        return (int) text.codePoints().filter(Character::isLetterOrDigit).count();
    }

    private static double time(MatchResult entry, int group) {
        return Integer.parseInt(entry.group(group)) * 3600.0
                + Integer.parseInt(entry.group(group + 1)) * 60.0
                + Double.parseDouble(entry.group(group + 2).replace(',', '.'));
    }
}
