package dev.bowerbird.production.explainer;

import dev.bowerbird.item.Angle;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.statements.Statement;
import dev.bowerbird.production.explainer.statements.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A few facts about one subject.
 *
 * @param theme as it is said in a sentence: "the Moon", "comets"
 * @param facts in the article's order
 */
record Roundup(String theme, List<Fact> facts) {
    private static final int MIN_FACTS = 2;
    /** A roundup that opens on less has nothing to stop a viewer with. */
    private static final double MIN_SURPRISE = -0.9;

    private static final double MIN_MEAN_APPEAL = -0.05;
    /** A list of facts explains nothing, so even the best ranks below a good explainer. */
    private static final double MAX_STRENGTH = 0.4;

    int lines() {
        return facts.stream().mapToInt(fact -> fact.lines().size()).sum();
    }

    int words() {
        return facts.stream().mapToInt(Fact::words).sum();
    }

    boolean hasRoomFor(Fact fact) {
        return lines() + fact.lines().size() <= Planner.MAX_BODY + 1
                && words() + fact.words() <= Planner.MAX_WORDS
                && facts.stream().noneMatch(fact::echoes);
    }

    Roundup with(Fact fact) {
        return new Roundup(theme, Stream.concat(facts.stream(), Stream.of(fact)).toList());
    }

    Roundup without(Fact fact) {
        return new Roundup(
                theme, facts.stream().filter(other -> !other.equals(fact)).toList());
    }

    /** Itself, and what is left each time that its dullest fact is dropped. */
    Stream<Roundup> andShorter() {
        return Stream.iterate(
                this,
                roundup -> roundup.facts.size() >= MIN_FACTS,
                roundup -> roundup.without(Collections.min(roundup.facts, Comparator.comparingDouble(Fact::appeal))));
    }

    /** The facts that could open it, the most surprising first. */
    List<Fact> openers() {
        return facts.stream()
                .filter(fact -> Hooks.canOpen(fact.asHook().phrase()) && fact.surprise() >= MIN_SURPRISE)
                .filter(fact -> wordsWhenOpenedBy(fact) >= Planner.MIN_WORDS)
                .sorted(Comparator.comparingDouble(Fact::surprise).reversed())
                .toList();
    }

    /** At the least: a hook loses its asides, and is announced if it does not name the subject. */
    private int wordsWhenOpenedBy(Fact opener) {
        Statement hook = opener.asHook();
        int announcement = isNamedIn(hook.text()) ? 0 : Lexicon.wordCount(theme);
        return words() - opener.lead().phrase().words() + hook.phrase().words() + announcement;
    }

    boolean isWhole() {
        return facts.size() >= MIN_FACTS
                && lines() > Planner.MIN_BODY
                && meanAppeal() >= MIN_MEAN_APPEAL
                && !openers().isEmpty();
    }

    /** The opener first and the next best last, each beside what else comes from its paragraph. Otherwise as in the article. */
    List<Fact> openedBy(Fact opener) {
        Comparator<Fact> asAnEnding =
                Comparator.comparing((Fact fact) -> !fact.isBeside(opener)).thenComparingDouble(Fact::appeal);
        Roundup rest = without(opener);
        Fact last = Collections.max(rest.facts.reversed(), asAnEnding);
        List<Fact> ordered = new ArrayList<>(List.of(opener));
        rest.without(last).facts.stream()
                .sorted(Comparator.comparingInt(fact -> fact.isBeside(opener) ? 0 : fact.isBeside(last) ? 2 : 1))
                .forEach(ordered::add);
        ordered.add(last);
        return ordered;
    }

    /** For "Peru's economy", it is enough to name Peru. */
    boolean isNamedIn(String line) {
        return Lexicon.stems(line).containsAll(Lexicon.stems(theme.replaceFirst("'s? .*", "")));
    }

    Subject article() {
        return facts.getFirst().source().subject();
    }

    List<String> covers() {
        return facts.stream()
                .flatMap(fact -> fact.lines().stream())
                .map(Statement::key)
                .distinct()
                .toList();
    }

    Prospect prospect() {
        double quality = 0.5 * openers().getFirst().surprise() + 2 * meanAppeal();
        return new Prospect(
                RoundupTitles.topic(this),
                Angle.ROUNDUP,
                facts.stream().map(fact -> fact.passage().id()).distinct().toList(),
                covers(),
                MAX_STRENGTH / (1 + Math.exp(-2 * (quality - 0.7))));
    }

    private double meanAppeal() {
        return facts.stream().mapToDouble(Fact::appeal).average().orElse(0);
    }
}
