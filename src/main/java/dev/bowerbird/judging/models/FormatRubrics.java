package dev.bowerbird.judging.models;

import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.judging.models.Rubric.Criterion;
import java.util.List;

/** What the craft judge asks of a quiz, a countdown and a meme. */
final class FormatRubrics {
    static final Rubric QUIZ = new Rubric(
            "craft",
            "You edit short quiz videos. Each question is followed by its options in brackets, which are only shown, and then by its answer.",
            List.of(
                    new Criterion(
                            "one_right_answer",
                            Dimension.CLARITY,
                            "a question is ambiguous, or a wrong option could be defended",
                            "one question needs a second reading",
                            "each is understood at once and has exactly one right option"),
                    new Criterion(
                            "tempting_options",
                            Dimension.CRAFT,
                            "the wrong options are absurd, or the right one stands out",
                            "one wrong option tempts",
                            "a newcomer could pick any option"),
                    new Criterion(
                            "build",
                            Dimension.STRUCTURE,
                            "questions repeat or give each other away",
                            "separate questions in no order",
                            "the first draws a viewer in, and the last is the best"),
                    new Criterion(
                            "worth_knowing",
                            Dimension.NOVELTY,
                            "arbitrary details that nobody would care to guess",
                            "one answer surprises",
                            "each answer surprises or teaches"),
                    new Criterion(
                            "fair_game",
                            Dimension.AUDIENCE_FIT,
                            "makes a game of suffering, or only an expert could try",
                            "too easy or too hard",
                            "a viewer can reason toward an answer in three seconds")));

    static final Rubric COUNTDOWN = new Rubric(
            "craft",
            "You edit short countdown videos. An opening question is followed by places, whose numbers are in brackets, down to number one.",
            List.of(
                    new Criterion(
                            "rising",
                            Dimension.STRUCTURE,
                            "the order is arbitrary, or the best comes first",
                            "rises, with a dip",
                            "each place tops the one before"),
                    new Criterion(
                            "number_one",
                            Dimension.STRUCTURE,
                            "does not answer the opening, or was given away",
                            "answers it, but flatly",
                            "answers the opening and was worth the wait"),
                    new Criterion(
                            "each_stands_alone",
                            Dimension.CLARITY,
                            "places lean on things that are never introduced",
                            "one place is unclear",
                            "each is understood at first hearing"),
                    new Criterion(
                            "one_list",
                            Dimension.CRAFT,
                            "unrelated or repeated places",
                            "one place does not belong",
                            "different facts that belong to one list"),
                    new Criterion(
                            "worth_retelling",
                            Dimension.NOVELTY,
                            "nothing is learned",
                            "one place surprises",
                            "a viewer would tell a friend")));

    static final Rubric MEME = new Rubric(
            "craft",
            "You edit a meme channel. Each line is a text on a picture; brackets say what the picture and the text's box mean. It is a joke, so ask for no facts.",
            List.of(
                    new Criterion(
                            "lands",
                            Dimension.STRUCTURE,
                            "there is no turn, or it is explained",
                            "a turn that can be seen coming",
                            "the last text turns the first, then stops"),
                    new Criterion(
                            "fits_the_template",
                            Dimension.CRAFT,
                            "the picture has nothing to do with it",
                            "any picture would do",
                            "the picture makes the joke"),
                    new Criterion(
                            "at_a_glance",
                            Dimension.CLARITY,
                            "cannot be understood",
                            "needs a second reading",
                            "is understood at once, with no word to spare"),
                    new Criterion(
                            "fresh",
                            Dimension.NOVELTY,
                            "a well-worn joke",
                            "a familiar joke with a detail of its own",
                            "a new observation that only this audience would make"),
                    new Criterion(
                            "kind",
                            Dimension.AUDIENCE_FIT,
                            "mocks a real person or a group, or could be taken for a fact",
                            "harmless, but for no audience in particular",
                            "its audience laughs at itself")));

    private FormatRubrics() {}
}
