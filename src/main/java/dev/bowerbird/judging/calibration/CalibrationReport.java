package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.Category;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A channel's judges, measured against its owner and its audience.
 *
 * @param gold the size of the gold set
 * @param needs how many more rated videos the first figures need
 * @param overall across the categories
 */
@RegisterForReflection
public record CalibrationReport(
        String channel,
        int gold,
        int needs,
        List<String> warnings,
        JudgeTable overall,
        List<OfCategory> categories,
        BoutReport tournament) {

    /**
     * Where one category stands.
     *
     * @param needs how many more rated videos it needs before its calibration can hold
     * @param doubts why it does not hold
     */
    @RegisterForReflection
    public record OfCategory(
            Category category, boolean holds, int needs, List<String> doubts, PanelError review, JudgeTable table) {
        static OfCategory of(Category category, Evidence evidence, List<Outcome> outcomes, Instant now) {
            Trust trust = Trust.of(evidence, now);
            List<Outcome> own = outcomes.stream()
                    .filter(outcome -> outcome.category() == category)
                    .toList();
            return new OfCategory(
                    category,
                    trust.holds(),
                    Math.max(0, Trust.FEWEST_RATED - evidence.gold().size()),
                    trust.doubts(),
                    evidence.error(),
                    JudgeTable.of(evidence.gold(), own, evidence.tuning()));
        }
    }

    /**
     * Lists only the categories that the channel makes or has made.
     *
     * @param gold newest first
     */
    static CalibrationReport of(
            String channel,
            Set<Category> made,
            List<GoldItem> gold,
            List<Revision> revisions,
            List<Outcome> outcomes,
            BoutReport tournament,
            Instant now) {
        List<OfCategory> categories = new ArrayList<>();
        Set<GoldItem> counted = new HashSet<>();
        Set<Category> used = new TreeSet<>(made);
        gold.forEach(rated -> used.add(rated.category()));
        revisions.forEach(revision -> used.add(revision.category()));
        for (Category category : used) {
            Evidence evidence = Evidence.of(category, gold, revisions);
            categories.add(OfCategory.of(category, evidence, outcomes, now));
            counted.addAll(evidence.gold());
        }
        JudgeTable overall =
                JudgeTable.of(gold.stream().filter(counted::contains).toList(), outcomes, null);
        List<String> warnings = Stream.concat(driftWarnings(overall, categories), tournament.warning().stream())
                .toList();
        return new CalibrationReport(
                channel, gold.size(), overall.panel().needs(), warnings, overall, categories, tournament);
    }

    public String headline() {
        String size = "The gold set has %d rated %s.".formatted(gold, gold == 1 ? "video" : "videos");
        return needs == 0 ? size : "%s That is too few to measure the judges: rate %d more.".formatted(size, needs);
    }

    /** One for each judge, from the first table in which it drifts. */
    private static Stream<String> driftWarnings(JudgeTable overall, List<OfCategory> categories) {
        Map<String, String> byJudge = new LinkedHashMap<>();
        BiConsumer<JudgeTable, String> note = (table, where) -> table.rows().stream()
                .filter(row -> row.drift().drifting())
                .forEach(row -> byJudge.putIfAbsent(
                        row.judge(),
                        "Drift of \"%s\" %s. %s"
                                .formatted(row.judge(), where, row.drift().detail())));
        categories.forEach(each ->
                note.accept(each.table(), "in the category " + each.category().label()));
        note.accept(overall, "across the categories");
        return byJudge.values().stream();
    }
}
