package dev.bowerbird.judging.models;

import dev.bowerbird.item.scores.Dimension;
import java.util.List;

/** For a script in the owner's own words. Its subject and its opinions are theirs to choose, so only the telling is judged. */
final class OwnScriptRubric {
    static final Rubric RUBRIC = new Rubric(
            "craft",
            "You coach a creator who wrote this narration and will keep its words. Judge how it will come across when"
                    + " heard. Do not mark down its opinions, its first person or its length.",
            List.of(
                    new Rubric.Criterion(
                            "said_aloud",
                            Dimension.CLARITY,
                            "written for the page: long clauses, brackets, references",
                            "mostly speakable, with a line that trips",
                            "sounds like a person talking"),
                    new Rubric.Criterion(
                            "one_thread",
                            Dimension.STRUCTURE,
                            "notes on several things",
                            "one thread, with a detour or a slow start",
                            "each line earns the next, and the last one lands"),
                    new Rubric.Criterion(
                            "own_voice",
                            Dimension.CRAFT,
                            "could be from any channel",
                            "a personal touch or two",
                            "a point of view that is plainly one person's"),
                    new Rubric.Criterion(
                            "takeaway",
                            Dimension.NOVELTY,
                            "the viewer is left with nothing",
                            "a familiar point, well put",
                            "something to try, to tell or to think about")));

    private OwnScriptRubric() {}
}
