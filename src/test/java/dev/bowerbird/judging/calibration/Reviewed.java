package dev.bowerbird.judging.calibration;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.Spread;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Items and ratings whose judges behave as a test needs. All are sky briefs. */
public final class Reviewed {
    public static final LocalDate DAY = LocalDate.of(2027, 3, 1);

    private Reviewed() {}

    /** Each judge gives its one score to every dimension, and the panel's is their mean. */
    public static Scorecard card(Map<String, Double> scores) {
        List<Opinion> opinions = new TreeMap<>(scores)
                .entrySet().stream()
                        .map(judge -> opinion(judge.getKey(), judge.getValue(), Dimension.values()))
                        .toList();
        double mean = Spread.of(List.copyOf(scores.values())).mean();
        return new Scorecard(List.of(), mean, 1, 1, 1, opinions);
    }

    static Opinion opinion(String judge, double score, Dimension... dimensions) {
        List<Opinion.Mark> marks = Stream.of(dimensions)
                .map(dimension -> new Opinion.Mark(dimension, score, 0, 1))
                .toList();
        return new Opinion(judge, marks, List.of(), List.of());
    }

    /** With an attempt at its revision in hand, whose one draft won. */
    public static Item judged(Item item, Scorecard card) {
        var entry = new Attempt.Entry(1, item.draft(), "built-in", List.of(), card, List.of(), null);
        return item.with(item.work().with(new Attempt(item.revisionInHand(), List.of(entry), List.of(), List.of())))
                .honouring();
    }

    public static Item inReview(Slot slot, Scorecard card) {
        return Fixtures.inReview(judged(Fixtures.item(slot), card));
    }

    public static Item decided(Item item, Decision.Kind kind, String by) {
        return item.decided(
                Decision.of(kind, "", by, Fixtures.NOW.plusSeconds(item.slot().index()), item.revision()));
    }

    /** From 1 to 5, and round again. */
    public static int grade(int number) {
        return 1 + number % 5;
    }

    /** The score of a judge who agrees with {@link #grade}, near enough. */
    public static double faithful(int number) {
        return 0.05 + 0.9 * Rating.asScore(grade(number)) + 0.02 * (number % 3);
    }

    /** Newest first, an hour apart, and graded by {@link #grade}. */
    public static List<GoldItem> gold(int count, IntFunction<Scorecard> card) {
        return IntStream.range(0, count)
                .mapToObj(number ->
                        gold(number, card.apply(number), new Rating(grade(number), List.of()), 100 + 10 * (number % 7)))
                .toList();
    }

    static GoldItem gold(int number, Scorecard card, Rating rating, int length) {
        Draft draft =
                new Draft("Title", "test", List.of(new Line(Line.Role.HOOK, "w".repeat(length), List.of(), null)));
        Instant released = Fixtures.NOW.minus(Duration.ofHours(number));
        return new GoldItem("item-" + number, "main", Category.SKY_BRIEF, 1, released, draft, card, rating, released);
    }
}
