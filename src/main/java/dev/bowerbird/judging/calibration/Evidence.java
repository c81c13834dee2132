package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.Category;
import dev.bowerbird.judging.Tuning;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What the owner has said of one category's videos.
 *
 * @param gold the latest rated ones, newest first
 */
record Evidence(List<GoldItem> gold, List<Revision> revisions) {
    /** Older ratings are of judges and tastes that may be long gone. */
    static final int WINDOW = 100;

    /** @param gold newest first */
    static Evidence of(Category category, List<GoldItem> gold, List<Revision> revisions) {
        return new Evidence(
                gold.stream()
                        .filter(item -> item.category() == category)
                        .limit(WINDOW)
                        .toList(),
                revisions.stream()
                        .filter(revision -> revision.category() == category)
                        .toList());
    }

    PanelError error() {
        return PanelError.of(revisions);
    }

    Comparison comparison(Scorer scorer) {
        return Comparison.of(scorer, gold);
    }

    List<Scorer.Judge> judges() {
        return Scorer.judgesOf(gold.stream().map(GoldItem::scorecard));
    }

    Tuning tuning() {
        return new Tuning(
                judges().stream()
                        .collect(Collectors.toMap(
                                Scorer::name, judge -> comparison(judge).weight())),
                error().correction());
    }
}
