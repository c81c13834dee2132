package dev.bowerbird.production.stock;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judges from its caption whether a picture shows what a line says. A drawn scene beats an unrelated picture. */
final class Relevance {
    /** Log odds of four to one that the picture fits. */
    private static final double BAR = Math.log(4);

    private static final int MOST_WEIGHED_BY_MEANING = 12;

    private static final Pattern NUMBERED = Pattern.compile("\\b(\\p{Lu}\\p{L}+)[ -](\\d{1,2})\\b");

    private static final Set<String> PLANETS = Lexicon.words("mercury venus mars jupiter saturn uranus neptune pluto");

    /** Words that exclude each other, which an embedding takes for nearly the same. */
    private static final List<Set<String>> RIVALS = Stream.of(
                    "solar lunar",
                    "total partial annular",
                    "full half quarter crescent gibbous",
                    "spring summer autumn winter",
                    "northern southern")
            .map(Lexicon::words)
            .toList();

    /**
     * How a caption's words meet the line's and the script's, each from 0 to 1. The weights are logistic regressions on
     * the labelled captions that docs/footage.md describes, and give the log odds that the picture fits.
     */
    private record Signs(
            double headInLine,
            double leadInScript,
            double titleInScript,
            double subjectInCaption,
            double lineInCaption,
            double lineInTitle,
            double scriptInCaption) {
        double byWords() {
            double ofTheLine = 0.6 * headInLine + 4.2 * lineInCaption + 0.6 * lineInTitle;
            double ofTheScript =
                    0.5 * leadInScript + 1.8 * titleInScript + 0.5 * subjectInCaption + 1.4 * scriptInCaption;
            return ofTheLine + ofTheScript - 5.3;
        }

        double withMeaning(double likeTheLine, double likeTheScript) {
            double ofTheLine = 0.4 * headInLine + 3.7 * lineInCaption + 2.4 * lineInTitle + 2.7 * likeTheLine;
            double ofTheScript = 0.5 * leadInScript + 1.5 * titleInScript + 3.6 * likeTheScript;
            return ofTheLine + ofTheScript - 7.0;
        }
    }

    private final Need need;
    private final Likeness likeness;
    private final Set<String> said;
    private final Set<String> script;

    Relevance(Need need, Likeness likeness) {
        this.need = need;
        this.likeness = likeness;
        this.said = need.said();
        this.script = need.theme().terms();
    }

    /** Those that pass the bar, best first. Blocks. */
    <T> List<T> passing(List<T> works, Function<T, Caption> captionOf) {
        record Scored<T>(T work, double odds) {}
        Comparator<Scored<T>> bestFirst = Comparator.comparingDouble(scored -> -scored.odds());
        return works.stream()
                .filter(work -> !ruledOut(captionOf.apply(work)))
                .map(work -> new Scored<>(work, signs(captionOf.apply(work)).byWords()))
                .sorted(bestFirst)
                .limit(MOST_WEIGHED_BY_MEANING)
                .map(scored -> new Scored<>(
                        scored.work(), byMeaning(captionOf.apply(scored.work())).orElse(scored.odds())))
                .filter(scored -> scored.odds() >= BAR)
                .sorted(bestFirst)
                .map(Scored::work)
                .toList();
    }

    private Optional<Double> byMeaning(Caption caption) {
        return likeness.meaning(need.inFull())
                .flatMap(_ -> likeness.meaning(caption.text()))
                .map(_ -> signs(caption)
                        .withMeaning(
                                likeness.between(need.inFull(), caption.text()),
                                likeness.between(need.theme().text(), caption.text())));
    }

    private Signs signs(Caption caption) {
        List<String> lead = caption.lead();
        Set<String> all = Set.copyOf(Vocabulary.terms(caption.text()));
        return new Signs(
                !lead.isEmpty() && said.contains(lead.getLast()) ? 1 : 0,
                share(lead, script),
                share(caption.titleTerms(), script),
                share(need.theme().subject().terms(), all),
                countUpTo(4, all, said),
                countUpTo(3, Set.copyOf(caption.titleTerms()), said),
                countUpTo(4, all, script));
    }

    private static double countUpTo(int enough, Set<String> terms, Set<String> among) {
        return Math.min(1, terms.stream().filter(among::contains).count() / (double) enough);
    }

    private boolean ruledOut(Caption caption) {
        Set<String> all = Set.copyOf(Vocabulary.terms(caption.text()));
        List<String> title = Vocabulary.terms(caption.title());
        return !leadsWithWhatIsSaid(caption)
                || title.stream().anyMatch(term -> Vocabulary.NAMESAKES.contains(term) && !script.contains(term))
                || Senses.differ(all, script)
                || hasAnotherNumber(caption)
                || showsARival(caption)
                || isElsewhere(all);
    }

    /** "Phases of the Moon" will do for a line on the Moon if the script is about its phases. */
    private boolean leadsWithWhatIsSaid(Caption caption) {
        return (script.containsAll(caption.lead()) ? caption.titleTerms() : caption.lead())
                .stream().anyMatch(term -> said.contains(term) && !Vocabulary.UNSEEN.contains(term));
    }

    /** Apollo 11 is not Apollo 1. */
    private boolean hasAnotherNumber(Caption caption) {
        return NUMBERED.matcher(caption.title()).results().anyMatch(shown -> {
            List<String> inLine = numbersOf(shown.group(1), need.sentence());
            List<String> meant =
                    inLine.isEmpty() ? numbersOf(shown.group(1), need.theme().text()) : inLine;
            return !meant.isEmpty() && !meant.contains(shown.group(2));
        });
    }

    private static List<String> numbersOf(String name, String text) {
        return NUMBERED.matcher(text)
                .results()
                .filter(found -> found.group(1).equals(name))
                .map(found -> found.group(2))
                .toList();
    }

    private boolean showsARival(Caption caption) {
        List<String> shown = Similarity.words(caption.title());
        List<String> meant = Similarity.words(need.sentence());
        return clash(PLANETS, shown, meant)
                || RIVALS.stream()
                        .anyMatch(rivals ->
                                clash(rivals, shown, Collections.disjoint(rivals, meant) ? lastSaid(rivals) : meant));
    }

    private static boolean clash(Set<String> rivals, List<String> shown, List<String> meant) {
        return !Collections.disjoint(rivals, shown)
                && !Collections.disjoint(rivals, meant)
                && shown.stream().filter(rivals::contains).noneMatch(meant::contains);
    }

    /** An eclipse that one line calls solar is still solar in the next. */
    private List<String> lastSaid(Set<String> rivals) {
        String text = need.theme().text();
        String before = text.substring(0, Math.max(0, text.indexOf(need.sentence())));
        return Similarity.words(before).reversed().stream()
                .filter(rivals::contains)
                .limit(1)
                .toList();
    }

    /** A canyon on Earth must not pass for one on Mars. A name from the line, such as Phobos, places it too. */
    private boolean isElsewhere(Set<String> caption) {
        return need.theme()
                        .otherWorld()
                        .filter(world -> !caption.contains(world))
                        .isPresent()
                && !caption.containsAll(Vocabulary.terms("eclipse"))
                && need.things().stream().noneMatch(thing -> thing.named() && caption.containsAll(thing.terms()));
    }

    private static double share(List<String> terms, Set<String> among) {
        return terms.stream().filter(among::contains).count() / Math.max(1.0, terms.size());
    }
}
