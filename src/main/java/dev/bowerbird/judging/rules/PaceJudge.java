package dev.bowerbird.judging.rules;

import dev.bowerbird.item.Line.Role;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.judging.rules.Spoken.Said;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Scores readability and pace: how soon the hook promises something, how easy lines are on the ear, and their order. */
final class PaceJudge {
    private static final int BRISK_HOOK_WORDS = 8;
    private static final int FEWEST_HOOK_WORDS = 3;
    private static final double EXTRA_HOOK_WORD = 0.022;
    private static final double LEAD_IN = 0.1;
    private static final double NO_TENSION = 0.15;
    private static final double LATE_PROMISE = 0.04;
    private static final double DANGLING_START = 0.15;

    private static final int EASY_SENTENCE_WORDS = 11;
    private static final double EXTRA_MEAN_WORD = 0.022;
    private static final int WORDS_IN_A_BREATH = 28;
    private static final double WORD_PAST_A_BREATH = 0.03;
    private static final int LONG_WORD_LETTERS = 10;
    private static final double USUAL_SHARE_OF_LONG_WORDS = 0.04;
    private static final double ALL_WORDS_LONG = 1.8;
    private static final int FIGURES_IN_A_SENTENCE = 2;
    private static final double EXTRA_FIGURE = 0.08;

    private static final double BEAT_OFF = 0.15;
    private static final double WORDS_A_SECOND = 3;

    private static final double SECOND_SHORT = 0.06;
    private static final double SECOND_OVER = 0.03;
    private static final double UNTIED_ENDING = 0.15;
    private static final double LINE_AFTER_THE_PAYOFF = 0.2;

    private final List<Said> lines;
    private final boolean english;
    private final Proportions proportions;
    private final Tally hook = new Tally(Dimension.HOOK);
    private final Tally clarity = new Tally(Dimension.CLARITY);
    private final Tally structure = new Tally(Dimension.STRUCTURE);

    PaceJudge(Spoken script, boolean english, Proportions proportions) {
        this.proportions = proportions;
        this.lines = script.lines();
        this.english = english;
    }

    Opinion opinion() {
        if (lines.isEmpty()) {
            List.of(hook, clarity, structure).forEach(tally -> tally.deduct(1, "The script says nothing."));
            return Tally.opinion("pace", hook, clarity, structure);
        }
        if (english) {
            weighHookWording(lines.getFirst());
            weighLongWords();
        } else {
            hook.note("The list of stock openings is English, so only the hook's length was measured.");
        }
        weighHookLength(lines.getFirst());
        weighSentences();
        weighEnding();
        weighLength();
        return Tally.opinion("pace", hook, clarity, structure);
    }

    private void weighHookWording(Said opening) {
        for (String phrase : Diction.WARM_UPS.quotedFrom(opening.text())) {
            hook.deduct(Tally.FATAL, "Cut %s and open on the most surprising fact.".formatted(phrase));
        }
        for (String phrase : Diction.LEAD_INS.quotedFrom(opening.text())) {
            hook.deduct(LEAD_IN, "%s delays the promise. Start with the fact.".formatted(phrase));
        }
        Clauses clauses = Clauses.of(opening.text());
        if (Diction.DANGLING_STARTS.occurIn(clauses)) {
            hook.deduct(DANGLING_START, "The hook points at something not yet named. Name the subject.");
        }
        if (!Spoken.asks(opening.text()) && !Diction.TENSION.occurIn(Diction.LEAD_INS.cutFrom(clauses))) {
            hook.deduct(NO_TENSION, "Give the hook a figure, a contrast or a question.");
        } else if (Promise.comesLate(opening.text())) {
            hook.deduct(
                    LATE_PROMISE, "The hook's figure or contrast is heard after two seconds. Move it to the front.");
        }
    }

    private void weighHookLength(Said opening) {
        int words = opening.words().size();
        hook.deduct(
                EXTRA_HOOK_WORD * (words - BRISK_HOOK_WORDS),
                "The hook has %d words. Make its promise in about %d.".formatted(words, BRISK_HOOK_WORDS));
        if (words < FEWEST_HOOK_WORDS) {
            hook.deduct(Tally.FATAL, "The hook is a label. Make it a claim or a question.");
        }
    }

    private void weighSentences() {
        int sentences = 0;
        for (Said line : lines) {
            for (String sentence : line.sentences()) {
                sentences++;
                List<String> words = Spoken.words(sentence);
                clarity.deduct(
                        WORD_PAST_A_BREATH * (words.size() - WORDS_IN_A_BREATH),
                        "Line %d has a sentence of %d words. Split it.".formatted(line.number(), words.size()));
                long figures = words.stream()
                        .filter(word -> Character.isDigit(word.charAt(0)))
                        .count();
                clarity.deduct(
                        EXTRA_FIGURE * (figures - FIGURES_IN_A_SENTENCE),
                        "Line %d has %d figures in one sentence. Keep the best.".formatted(line.number(), figures));
            }
        }
        double mean = (double) words().size() / Math.max(1, sentences);
        clarity.deduct(
                EXTRA_MEAN_WORD * (mean - EASY_SENTENCE_WORDS),
                "Sentences average %d words. Aim for about %d.".formatted(Math.round(mean), EASY_SENTENCE_WORDS));
    }

    private void weighLongWords() {
        List<String> words = words();
        List<String> hard = words.stream()
                .filter(word -> word.length() >= LONG_WORD_LETTERS)
                .toList();
        List<String> examples = hard.stream().distinct().limit(4).toList();
        clarity.deduct(
                ALL_WORDS_LONG * ((double) hard.size() / words.size() - USUAL_SHARE_OF_LONG_WORDS),
                "Use fewer long words, such as %s.".formatted(String.join(", ", examples)));
    }

    private void weighEnding() {
        if (!lines.getFirst().is(Role.HOOK)) {
            structure.deduct(Tally.FATAL, "The script does not start with its hook.");
        }
        Optional<Said> found =
                lines.reversed().stream().filter(line -> line.is(Role.PAYOFF)).findFirst();
        if (found.isEmpty()) {
            structure.deduct(Tally.FATAL, "There is no payoff. End on the fact that answers the hook.");
            return;
        }
        Said payoff = found.get();
        if (isEmpty(payoff)) {
            structure.deduct(Tally.FATAL, "The payoff delivers nothing. End on the fact that answers the hook.");
        } else if (Collections.disjoint(payoff.stems(), lines.getFirst().stems())) {
            structure.deduct(UNTIED_ENDING, "The payoff takes up no word of the hook. Tie them together.");
        }
        long after = lines.stream()
                .filter(line -> line.number() > payoff.number() && line.is(Role.BEAT))
                .count();
        structure.deduct(LINE_AFTER_THE_PAYOFF * after, "Beats follow the payoff. Pay off the hook, then stop.");
    }

    private boolean isEmpty(Said payoff) {
        return payoff.sentences().stream()
                .allMatch(sentence ->
                        Spoken.asks(sentence) || (english && Diction.EMPTY_ENDINGS.occurIn(Clauses.of(sentence))));
    }

    private void weighLength() {
        long beats = lines.stream().filter(line -> line.is(Role.BEAT)).count();
        structure.deduct(
                BEAT_OFF * Math.max(proportions.fewestBeats() - beats, beats - proportions.mostBeats()),
                "There are %d beats. Write %d to %d."
                        .formatted(beats, proportions.fewestBeats(), proportions.mostBeats()));
        double seconds = words().size() / WORDS_A_SECOND;
        structure.deduct(
                Math.max(
                        SECOND_SHORT * (proportions.fewestSeconds() - seconds),
                        SECOND_OVER * (seconds - proportions.mostSeconds())),
                "It takes about %d seconds to say. Aim for %d to %d."
                        .formatted(Math.round(seconds), proportions.fewestSeconds(), proportions.mostSeconds()));
    }

    private List<String> words() {
        return lines.stream().flatMap(line -> line.words().stream()).toList();
    }
}
