package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Whose scores are measured: one judge's, or the whole panel's. */
sealed interface Scorer {
    /** The panel's score is the one that it gave at the time, so it is never graded on ratings that set its weights. */
    record WholePanel() implements Scorer {
        @Override
        public String name() {
            return "panel";
        }

        @Override
        public OptionalDouble score(Scorecard card) {
            return OptionalDouble.of(card.mean());
        }

        @Override
        public double rating(GoldItem gold) {
            return Rating.asScore(gold.rating().overall());
        }
    }

    /** A judge answers only for the dimensions that it marked. The overall grade stands in for those not graded apart. */
    record Judge(String name) implements Scorer {
        @Override
        public OptionalDouble score(Scorecard card) {
            return marks(card).mapToDouble(Opinion.Mark::mean).average();
        }

        @Override
        public double rating(GoldItem gold) {
            Rating rating = gold.rating();
            return marks(gold.scorecard())
                    .mapToDouble(
                            mark -> Rating.asScore(rating.of(mark.dimension()).orElse(rating.overall())))
                    .average()
                    .orElseThrow();
        }

        private Stream<Opinion.Mark> marks(Scorecard card) {
            return card.opinions().stream()
                    .filter(opinion -> opinion.judge().equals(name))
                    .flatMap(opinion -> opinion.marks().stream());
        }
    }

    Scorer PANEL = new WholePanel();

    String name();

    /** Empty when it gave that script none. */
    OptionalDouble score(Scorecard card);

    /** The owner's view of what it scored, from 0 to 1. Only for a script that it did score. */
    double rating(GoldItem gold);

    /** Every judge who marked any of these, by name. */
    static List<Judge> judgesOf(Stream<Scorecard> cards) {
        return cards.flatMap(card -> card.opinions().stream())
                .filter(opinion -> !opinion.marks().isEmpty())
                .map(Opinion::judge)
                .distinct()
                .sorted()
                .map(Judge::new)
                .toList();
    }
}
