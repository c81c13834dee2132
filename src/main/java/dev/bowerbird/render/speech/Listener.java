package dev.bowerbird.render.speech;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Finds when known words are said in a sound. A guide voice, whose times are known, reads the same words, and its reading
 * is stretched over the sound. Without a guide, the time between the pauses is shared among the words by their length.
 */
final class Listener implements AutoCloseable {

    /**
     * One line, as it was heard.
     *
     * @param cues in seconds from the start of the whole sound
     * @param unlikeness to the guide's reading, where above 1 is taken for other words; empty without a guide
     * @param stretch how much longer it takes than the guide, or than its words usually do
     * @param surplus the most seconds of speech, at any one place in it, that the guide has no words for
     */
    record Heard(List<Cue> cues, OptionalDouble unlikeness, double stretch, double surplus) {}

    /**
     * A voice to compare with.
     *
     * @param farthest how far a true reading lies from it at most, as a share of how far that reading lies from the same
     *     guide played backwards
     */
    record Guide(Voice voice, double farthest) {
        // Midway between what true and false readings gave: see docs/narration.md.
        static Guide neural(Voice voice) {
            return new Guide(voice, 0.73);
        }

        static Guide robotic(Voice voice) {
            return new Guide(voice, 0.81);
        }
    }

    /** Two seconds. */
    private static final int SURPLUS_FRAMES = 100;

    /** A word that seems to begin in the last frames before a pause begins after it. */
    private static final int TAIL_FRAMES = 4;

    private static final double SHORTEST_PAUSE = 0.1;
    private static final double USUAL_SECONDS_PER_WEIGHT = 0.045;
    private static final double GAP_BETWEEN_SENTENCES = 0.2;

    private final Deque<Guide> guides;

    /** @param guides best first; one that fails gives way to the next */
    Listener(List<Guide> guides) {
        this.guides = new ArrayDeque<>(guides);
    }

    /** Each line has something audible in it, and the sound is not silent. */
    List<Heard> hear(Utterance sound, List<List<Word>> lines) {
        Spectra heard = Spectra.of(sound);
        return guide(lines).map(guide -> follow(guide, heard, lines)).orElseGet(() -> share(heard, lines));
    }

    @Override
    public void close() {
        guides.forEach(guide -> guide.voice().close());
    }

    private Optional<Utterance> guide(List<List<Word>> lines) {
        while (!guides.isEmpty()) {
            try {
                List<Utterance> sentences = lines.stream()
                        .flatMap(line -> Recording.parts(line).stream())
                        .map(guides.getFirst().voice()::speak)
                        .toList();
                return Optional.of(Utterance.joined(sentences, GAP_BETWEEN_SENTENCES));
            } catch (WorkFailedException e) {
                if (Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                guides.removeFirst().voice().close();
            }
        }
        return Optional.empty();
    }

    private List<Heard> follow(Utterance reading, Spectra heard, List<List<Word>> lines) {
        Spectra guide = Spectra.of(reading);
        Warp warp = new Warp(guide, heard);
        double unrelated = new Warp(guide.backwards(), heard).distance(0, guide.size() - 1);
        double limit = unrelated * guides.getFirst().farthest();
        double pace = heard.size() / (double) guide.size();
        List<Heard> found = new ArrayList<>();
        int next = 0;
        for (List<Word> line : lines) {
            List<Cue> known = reading.cues().subList(next, next + line.size());
            next += line.size();
            int first = guide.frameAt(known.getFirst().start());
            int last = guide.frameAt(known.getLast().end());
            found.add(new Heard(
                    known.stream()
                            .map(cue -> cue(
                                    cue.word(),
                                    heard,
                                    warp.heardFrame(guide.frameAt(cue.start())),
                                    warp.heardFrame(guide.frameAt(cue.end()))))
                            .toList(),
                    OptionalDouble.of(warp.distance(first, last) / limit),
                    (warp.heardFrame(last) - warp.heardFrame(first) + 1.0) / (last - first + 1),
                    surplus(warp, Math.max(0, first - SURPLUS_FRAMES), last, pace)));
        }
        return found;
    }

    private static double surplus(Warp warp, int first, int last, double pace) {
        return Spectra.STEP
                * IntStream.rangeClosed(first, last)
                        .mapToDouble(from -> {
                            int to = Math.min(last, from + SURPLUS_FRAMES);
                            return warp.heardFrame(to) - warp.heardFrame(from) - pace * (to - from);
                        })
                        .max()
                        .orElse(0);
    }

    private static List<Heard> share(Spectra heard, List<List<Word>> lines) {
        double whole =
                lines.stream().flatMap(List::stream).mapToDouble(Word::weight).sum();
        double framesPerWeight = (heard.size() - 1) / whole;
        List<Heard> found = new ArrayList<>();
        double passed = 0;
        for (List<Word> line : lines) {
            List<Cue> cues = new ArrayList<>();
            for (Word word : line) {
                int first = (int) (passed * framesPerWeight);
                passed += word.weight();
                cues.add(cue(word, heard, first, (int) (passed * framesPerWeight)));
            }
            found.add(new Heard(
                    cues, OptionalDouble.empty(), framesPerWeight * Spectra.STEP / USUAL_SECONDS_PER_WEIGHT, 0));
        }
        return found;
    }

    private static Cue cue(Word word, Spectra heard, int firstFrame, int frameAfter) {
        int begins = IntStream.range(firstFrame + 1, Math.min(frameAfter, firstFrame + 1 + TAIL_FRAMES))
                .filter(frame -> heard.time(frame) - heard.time(frame - 1) > SHORTEST_PAUSE)
                .findFirst()
                .orElse(firstFrame);
        double start = heard.time(begins) - Spectra.STEP / 2;
        return new Cue(word, start, frameAfter > firstFrame ? heard.time(frameAfter - 1) + Spectra.STEP / 2 : start);
    }
}
