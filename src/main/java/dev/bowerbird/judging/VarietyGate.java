package dev.bowerbird.judging;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.judging.rules.Spoken;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Fails a draft that is too like one of the channel's last videos in opening, wording, meaning or shape. */
public final class VarietyGate {
    public static final int WINDOW = 30;

    private static final int OPENING_WORDS = 3;
    private static final int USES_OF_A_PLAIN_OPENING = 2;
    private static final double ALIKE_HOOKS = 0.7;
    private static final int WORDS_IN_A_PHRASE = 3;
    private static final double MOST_SHARED_PHRASES = 0.5;
    private static final int LONGEST_RUN_OF_A_SHAPE = 5;

    private static final Set<String> LISTS =
            Set.of(Angle.ROUNDUP.label(), Category.QUIZ.label(), Category.COUNTDOWN.label());

    private record Script(Draft draft, List<String> hook, List<String> words) {
        static Script of(Draft draft) {
            Spoken spoken = Spoken.of(draft);
            List<Spoken.Said> lines = spoken.lines();
            return new Script(
                    draft, lines.isEmpty() ? List.of() : lines.getFirst().words(), spoken.ownWords());
        }

        List<String> opening(int words) {
            return hook.stream().limit(words).toList();
        }

        String title() {
            return draft.title();
        }
    }

    private VarietyGate() {}

    /**
     * At most one sentence each for opening, wording and shape; none if the draft passes.
     *
     * @param recent oldest first, the day's own included
     */
    public static List<String> faults(Draft draft, List<Draft> recent) {
        return faults(draft, recent, Likeness.OF_WORDS);
    }

    /** Also fails what says the same in other words. Blocks. */
    public static List<String> faults(Draft draft, List<Draft> recent, Likeness likeness) {
        Script script = Script.of(draft);
        List<Script> newestFirst =
                recent.reversed().stream().limit(WINDOW).map(Script::of).toList();
        return Stream.of(
                        opening(script, newestFirst).or(() -> rewordedOpening(script, newestFirst, likeness)),
                        wording(script, newestFirst).or(() -> retelling(script, newestFirst, likeness)),
                        template(script, newestFirst).or(() -> run(script, newestFirst)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Only whether it repeats another script, in its words or in other words. Blocks. */
    public static Optional<String> copied(Draft draft, List<Draft> recent, Likeness likeness) {
        Script script = Script.of(draft);
        List<Script> newestFirst =
                recent.reversed().stream().limit(WINDOW).map(Script::of).toList();
        return wording(script, newestFirst).or(() -> retelling(script, newestFirst, likeness));
    }

    private static Optional<String> opening(Script script, List<Script> earlier) {
        List<String> opening = script.opening(OPENING_WORDS);
        List<Script> same = earlier.stream()
                .filter(other -> other.opening(OPENING_WORDS).equals(opening))
                .toList();
        // "Why does the" and "The Moon is" start many unlike sentences, so the next word decides, at first.
        int telling = isPlain(opening) && same.size() < USES_OF_A_PLAIN_OPENING ? OPENING_WORDS + 1 : OPENING_WORDS;
        Similarity hook = Similarity.of(String.join(" ", script.hook()));
        return find(same, other -> other.opening(telling).equals(script.opening(telling)))
                .map(other -> "The opening \"%s\" is that of \"%s\". Begin with other words."
                        .formatted(String.join(" ", script.opening(telling)), other.title()))
                .or(() -> find(earlier, other -> hook.to(Similarity.of(String.join(" ", other.hook()))) >= ALIKE_HOOKS)
                        .map(other -> "The opening line is nearly that of \"%s\". Open on another fact."
                                .formatted(other.title())));
    }

    private static boolean isPlain(List<String> opening) {
        return opening.stream().filter(Lexicon::isFunctionWord).count() >= OPENING_WORDS - 1;
    }

    private static Optional<String> wording(Script script, List<Script> earlier) {
        Set<List<String>> phrases = phrases(script);
        return find(earlier, other -> sharesTooMany(phrases, phrases(other)))
                .map(other -> "Much of the wording is that of \"%s\". Tell other facts, in new sentences."
                        .formatted(other.title()));
    }

    private static Optional<String> rewordedOpening(Script script, List<Script> earlier, Likeness likeness) {
        return find(earlier, other -> Retellings.openAlike(script.draft(), other.draft(), likeness))
                .map(other -> "The opening line means the same as that of \"%s\". Open on another fact."
                        .formatted(other.title()));
    }

    private static Optional<String> retelling(Script script, List<Script> earlier, Likeness likeness) {
        return find(earlier, other -> Retellings.tellTheSame(script.draft(), other.draft(), likeness))
                .map(other ->
                        "Most lines say what \"%s\" said, in other words. Tell other facts.".formatted(other.title()));
    }

    private static Set<List<String>> phrases(Script script) {
        return new HashSet<>(Spoken.runs(script.words(), WORDS_IN_A_PHRASE));
    }

    /** Measured against the shorter script, so that padding a copy does not hide it. */
    private static boolean sharesTooMany(Set<List<String>> phrases, Set<List<String>> others) {
        long shared = phrases.stream().filter(others::contains).count();
        return shared > MOST_SHARED_PHRASES * Math.min(phrases.size(), others.size());
    }

    private static Optional<String> template(Script script, List<Script> earlier) {
        return find(earlier, other -> Templates.areOne(script.words(), other.words()))
                .map(other -> "The shape is that of \"%s\", with other names and numbers. Build the lines another way."
                        .formatted(other.title()));
    }

    /** A list has no story to vary, so only its template is judged. */
    private static Optional<String> run(Script script, List<Script> earlier) {
        String shape = script.draft().shape();
        List<Script> run = earlier.stream()
                .takeWhile(other -> other.draft().shape().equalsIgnoreCase(shape))
                .toList();
        if (run.size() < LONGEST_RUN_OF_A_SHAPE || LISTS.contains(shape.toLowerCase(Locale.ROOT))) {
            return Optional.empty();
        }
        return Optional.of("The shape \"%s\" is that of the last %d videos, up to \"%s\". Choose another shape."
                .formatted(shape, run.size(), run.getFirst().title()));
    }

    private static Optional<Script> find(List<Script> scripts, Predicate<Script> alike) {
        return scripts.stream().filter(alike).findFirst();
    }
}
