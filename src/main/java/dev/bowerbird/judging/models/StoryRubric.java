package dev.bowerbird.judging.models;

import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.judging.models.Rubric.Criterion;
import java.util.List;

/** How an episode of a serial is judged as a piece of storytelling. */
final class StoryRubric {
    static final Rubric CRAFT = new Rubric(
            "craft",
            "You edit serial fiction that is told in one-minute episodes. Judge this narration as one episode.",
            List.of(
                    new Criterion(
                            "something_happens",
                            Dimension.STRUCTURE,
                            "mood or summary, in which nothing changes",
                            "events follow one another without causing one another",
                            "someone wants a thing and acts, and the situation changes"),
                    new Criterion(
                            "pull",
                            Dimension.STRUCTURE,
                            "trails off, or ends on a moral",
                            "ends on a question that could close any episode",
                            "ends on a turn that makes the next episode needed, or on an earned close"),
                    new Criterion(
                            "stands_alone",
                            Dimension.CLARITY,
                            "a newcomer cannot tell who is doing what",
                            "can be followed, despite a name or thing that is not placed",
                            "a newcomer knows who, where and what is at stake"),
                    new Criterion(
                            "shown",
                            Dimension.CRAFT,
                            "names feelings, and leans on stock images",
                            "one or two things to see",
                            "particular things and actions carry the feeling"),
                    new Criterion(
                            "surprise",
                            Dimension.NOVELTY,
                            "every step can be guessed",
                            "a familiar turn with a detail of its own",
                            "a turn that is unforeseen and yet fits")));

    private static final Criterion NOVELTY = new Criterion(
            "novelty",
            Dimension.NOVELTY,
            "could be from any story",
            "a familiar scene with one fresh detail",
            "could be from this story alone");

    /** The general rubric asks for a fact that few know, which fiction must not be marked down for lacking. */
    static final Rubric GENERAL = new Rubric(
            Rubrics.GENERAL.name(),
            "You judge the narration of one episode of a fictional serial, which is heard once and not read. It may end unresolved.",
            Rubrics.GENERAL.criteria().stream()
                    .map(criterion -> criterion.dimension() == Dimension.NOVELTY ? NOVELTY : criterion)
                    .toList());

    private StoryRubric() {}
}
