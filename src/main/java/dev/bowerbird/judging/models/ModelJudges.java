package dev.bowerbird.judging.models;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.judging.Case;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Prompt;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.stream.IntStream;

/** The rubric judge and the craft judge. */
public final class ModelJudges {
    private static final String RUBRIC_JUDGE = "rubric";
    private static final String CRAFT_JUDGE = "craft";
    private static final int THRIFTY_SAMPLES = 2;
    private static final double COOLEST = 0.2;
    private static final double WARMEST = 0.8;

    private final Models models;

    public ModelJudges(Models models) {
        this.models = models;
    }

    /** What both judges have said of a script, before the rubric judge has seen its opening. */
    public static final class Reading {
        private final Samples general;
        private final Samples craft;
        private final Uni<Samples> hook;

        private Reading(Samples general, Samples craft, Uni<Samples> hook) {
            this.general = general;
            this.craft = craft;
            this.hook = hook;
        }

        public List<Opinion> withoutTheHook() {
            return opinions(List.of(general));
        }

        public Uni<List<Opinion>> withTheHook() {
            return hook.map(opening -> opinions(List.of(opening, general)));
        }

        private List<Opinion> opinions(List<Samples> ofTheRubric) {
            return List.of(Samples.opinion(RUBRIC_JUDGE, ofTheRubric), Samples.opinion(CRAFT_JUDGE, List.of(craft)));
        }
    }

    public Uni<Reading> read(Case matter, Draft draft, int samples, String step) {
        Uni<Samples> hook =
                Uni.createFrom().deferred(() -> sample(Rubrics.HOOK, Exhibits.opening(draft), samples, step));
        return Uni.combine()
                .all()
                .unis(
                        general(matter, draft, samples, step),
                        sample(Rubrics.craft(matter.category()), Exhibits.single(matter, draft), samples, step))
                .with((general, craft) -> new Reading(general, craft, hook));
    }

    /** Two requests: the rubric judge, without its call on the hook. */
    public Uni<Opinion> thrifty(Case matter, Draft draft, String step) {
        return general(matter, draft, THRIFTY_SAMPLES, step)
                .map(general -> Samples.opinion(RUBRIC_JUDGE, List.of(general)));
    }

    private Uni<Samples> general(Case matter, Draft draft, int samples, String step) {
        Exhibits.Sourced exhibit = Exhibits.sourced(matter, draft);
        // With no source to hold the script against, a score for grounding would be a guess.
        Rubric rubric = matter.category() == Category.STORY ? StoryRubric.GENERAL : Rubrics.GENERAL;
        return sample(rubric, exhibit, samples, step)
                .map(answers -> exhibit.sources().isEmpty() ? answers.without(Dimension.GROUNDING) : answers);
    }

    private Uni<Samples> sample(Rubric rubric, Object exhibit, int samples, String step) {
        Prompt prompt = new Prompt(rubric.instructions(), exhibit);
        return Uni.join()
                .all(IntStream.range(0, samples)
                        .mapToObj(index -> new Question<>(
                                Role.JUDGES,
                                step + "/" + rubric.name() + "-" + (index + 1),
                                prompt,
                                rubric.form(),
                                temperature(index, samples),
                                rubric.mostTokens()))
                        .map(models::ask)
                        .toList())
                .andFailFast()
                .map(answers -> new Samples(rubric.name(), rubric.criteria(), answers));
    }

    private static double temperature(int index, int samples) {
        return Math.round(100 * (COOLEST + (WARMEST - COOLEST) * index / (samples - 1))) / 100.0;
    }
}
