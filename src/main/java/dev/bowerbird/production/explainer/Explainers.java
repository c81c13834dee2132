package dev.bowerbird.production.explainer;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.Planner.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The ways to tell some material as an explainer that are good enough for a brief to choose among. */
final class Explainers {
    /** How far below the best script a brief may go to get its own hook style and length. */
    private static final double QUALITY_TO_SPARE = 0.9;

    private static final double STYLE_BONUS = 0.9;
    private static final double SEED_SPREAD = 0.15;
    /** Below this, the usual fewest lines are often too many. */
    private static final int BRIEF_WORDS = 90;

    private static final int WORDS_OF_ONE_LENGTH = 10;
    private static final int PLANS_PER_HOOK_AND_LENGTH = 2;

    private Explainers() {}

    static Stream<Take> takes(Material material, WritingBrief brief) {
        List<Plan> plans = brief.lengthAsked() && brief.targetWords() < BRIEF_WORDS
                ? Planner.briefPlansToo(material)
                : Planner.plansAtAnyRate(material);
        return plans.isEmpty()
                ? Stream.empty()
                : shortlist(plans, brief.lengthAsked()).stream().flatMap(plan -> takes(material, plan, brief));
    }

    private static List<Plan> shortlist(List<Plan> plans, boolean lengthAsked) {
        double best = plans.getFirst().quality();
        double floor = Math.max(
                lengthAsked ? Double.NEGATIVE_INFINITY : best - QUALITY_TO_SPARE, Math.min(best, Survey.MIN_QUALITY));
        Map<String, Integer> kept = new HashMap<>();
        List<Plan> shortlist = new ArrayList<>();
        for (Plan plan : plans) {
            String kind = plan.script().hook().text() + plan.script().words() / WORDS_OF_ONE_LENGTH;
            if (plan.quality() >= floor && kept.merge(kind, 1, Integer::sum) <= PLANS_PER_HOOK_AND_LENGTH) {
                shortlist.add(plan);
            }
        }
        return shortlist;
    }

    private static Stream<Take> takes(Material material, Plan plan, WritingBrief brief) {
        Script script = plan.script();
        Narration narration = new Narration(material, script, brief);
        double luck = SEED_SPREAD
                * new SplittableRandom(Hashes.seed(brief.seed(), script.hook().text(), script.words())).nextDouble();
        double merit = plan.quality() + luck + fit(script.hook(), brief.hook());
        String shape = Shapes.of(script);
        return narration.openings().stream()
                .map(opening -> new Take(
                        narration.lines(opening.text()),
                        script.hook().text() + (script.hook().asks() ? "?" : "."),
                        shape,
                        readers -> Titles.title(material, script, readers),
                        merit - opening.cost()));
    }

    /** A claim can be framed as a question or a contradiction, which is second best to being one. Any claim is a statement, so that style earns less. */
    private static double fit(Hook hook, HookStyle style) {
        if (hook.styles().contains(style)) {
            return style == HookStyle.STATEMENT ? STYLE_BONUS * 2 / 3 : STYLE_BONUS;
        }
        return hook.form() == Hook.Form.CLAIM && style != HookStyle.NUMBER ? STYLE_BONUS / 3 : 0;
    }
}
