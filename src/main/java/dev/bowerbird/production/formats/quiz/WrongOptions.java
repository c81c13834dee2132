package dev.bowerbird.production.formats.quiz;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.item.Citation;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.formats.ModelDrafts;
import dev.bowerbird.production.formats.trivia.Blank;
import dev.bowerbird.production.formats.trivia.Blanks;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets a right answer among others of its kind that are far enough from it to be wrong, and that the article never gives. */
final class WrongOptions {
    private static final double[] FACTORS = {2, 2.5, 3};
    private static final int[] PERCENTAGE_POINTS = {20, 25, 30};
    private static final int MODERN_TIMES = 1900;

    /** A later year could lie in the viewer's future. */
    private static final int LATEST_YEAR = 2020;

    private static final int TRIES = 24;

    private final Article article;
    private final String text;

    WrongOptions(Article article) {
        this.article = article;
        this.text = article.passages().stream().map(Passage::text).collect(Collectors.joining(" "));
    }

    /** All the options, figures in rising order, with the right one at a random place. Empty when there are too few. */
    Optional<List<String>> around(Blank blank, Citation citation, long seed) {
        RandomGenerator random = new SplittableRandom(Hashes.seed(seed, blank.question()));
        int enough = blank instanceof Blank.Choice || blank instanceof Blank.Name ? 2 : Puzzle.OPTIONS;
        int wanted = random.nextInt(Puzzle.OPTIONS);
        // The place is kept for as long as can be, so that the middle is not right more often than the ends.
        return IntStream.range(0, TRIES)
                .mapToObj(attempt ->
                        options(blank, citation, (wanted + attempt * Puzzle.OPTIONS / TRIES) % Puzzle.OPTIONS, random))
                .filter(options ->
                        options.size() >= enough && Set.copyOf(options).size() == options.size())
                .findFirst();
    }

    private List<String> options(Blank blank, Citation citation, int place, RandomGenerator random) {
        IntStream steps = IntStream.range(-place, Puzzle.OPTIONS - place);
        return switch (blank) {
            case Blank.Amount amount -> {
                double factor = FACTORS[random.nextInt(FACTORS.length)];
                int points = PERCENTAGE_POINTS[random.nextInt(PERCENTAGE_POINTS.length)];
                yield steps.mapToObj(step -> step == 0
                                ? Optional.of(amount.value())
                                : other(amount, Math.pow(factor, step), points * step))
                        .flatMap(Optional::stream)
                        .map(amount::shown)
                        .toList();
            }
            case Blank.Year date -> {
                int year = date.year();
                int gap = date.decade() ? 20 : year >= MODERN_TIMES ? random.nextInt(5, 14) : random.nextInt(12, 30);
                yield steps.map(step -> year + step * gap)
                        .filter(other ->
                                other == year || (other <= LATEST_YEAR && !ModelDrafts.says(text, date.shown(other))))
                        .mapToObj(date::shown)
                        .toList();
            }

            case Blank.Term term -> among(otherTerms(term, citation), term, place, random);
            case Blank.Name name -> among(new Peers(article).of(name, citation), name, place, random);
            case Blank.Choice choice -> choice.options();
        };
    }

    /** As round as the right one, so that its digits do not give it away. */
    private Optional<BigDecimal> other(Blank.Amount amount, double factor, int points) {
        BigDecimal right = amount.value().stripTrailingZeros();
        BigDecimal wrong = amount.isPercentage() && right.intValue() >= 10
                ? right.add(BigDecimal.valueOf(points))
                : right.multiply(BigDecimal.valueOf(factor))
                        .round(new MathContext(right.precision()))
                        .setScale(Math.max(0, right.scale()), RoundingMode.HALF_UP);
        boolean possible = amount.isPercentage()
                ? wrong.signum() > 0 && wrong.intValue() < 100
                : wrong.signum() > 0 && wrong.compareTo(BigDecimal.ONE) != 0;
        return Optional.of(wrong).filter(_ -> possible && !isGiven(amount, wrong));
    }

    private boolean isGiven(Blank.Amount amount, BigDecimal figure) {
        String shown = amount.shown(figure);
        return Stream.of(
                        shown,
                        shown.replace(",", ""),
                        shown.replace("%", " percent"),
                        shown.replace("kilometers", "km"))
                .anyMatch(spelling -> ModelDrafts.says(text, spelling));
    }

    /** Names that other paragraphs give to other things. One from the same paragraph may be a second name for this. */
    private List<String> otherTerms(Blank.Term term, Citation citation) {
        Set<String> own = article.passages().stream()
                .filter(passage -> passage.id().equals(citation.passage()))
                .flatMap(passage -> Terms.of(passage.text()).stream())
                .collect(Collectors.toSet());
        return Blanks.termsIn(text).stream()
                .filter(other -> form(other).equals(form(term.answer())))
                .filter(other -> Collections.disjoint(Terms.of(other), own))
                .toList();
    }

    /** A plural among singulars, or a proper name among common ones, would be ruled out at a glance. */
    private static List<Boolean> form(String term) {
        return List.of(term.matches(".*[^sui]s"), term.matches(".*\\p{Lu}.*"));
    }

    private static List<String> among(List<String> wrong, Blank right, int place, RandomGenerator random) {
        List<String> others =
                wrong.stream().map(WrongOptions::bare).distinct().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(others, random);
        List<String> options =
                new ArrayList<>(others.stream().limit(Puzzle.OPTIONS - 1).toList());
        options.add(
                options.size() == Puzzle.OPTIONS - 1 ? place : random.nextInt(options.size() + 1),
                bare(right.answer()));
        return options;
    }

    /** Without its article, which would tell one from many. */
    static String bare(String answer) {
        return Lexicon.capitalised(answer.replaceFirst("^(?:the|an?) ", ""));
    }
}
