package dev.bowerbird.judging.models;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.judging.models.Rubric.Criterion;
import java.util.List;

/** The model judges' criteria and anchors. */
final class Rubrics {
    static final Rubric HOOK = new Rubric(
            "hook",
            "You judge the opening line of a short video, heard by someone who is about to swipe away.",
            List.of(new Criterion(
                    "hook",
                    Dimension.HOOK,
                    "a greeting, a stock phrase, or nothing to wait for",
                    "names a clear subject, but with no surprise or open question",
                    "specific and surprising within its first few words, with no exaggeration")));

    static final Rubric GENERAL = new Rubric(
            "rubric",
            "You judge the narration of a short video, which is heard once and not read.",
            List.of(
                    new Criterion(
                            "clarity",
                            Dimension.CLARITY,
                            "cannot be followed by ear",
                            "can be followed, despite some jargon or a long sentence",
                            "every line is understood at first hearing"),
                    new Criterion(
                            "structure",
                            Dimension.STRUCTURE,
                            "lines in no order, or the opening is never paid off",
                            "a sensible order with a weak ending",
                            "each line leads on, and the ending pays off the opening"),
                    new Criterion(
                            "novelty",
                            Dimension.NOVELTY,
                            "generalities, or the point of one of recentTitles again",
                            "a familiar point with one fresh detail",
                            "a specific fact that few viewers know"),
                    new Criterion(
                            "craft",
                            Dimension.CRAFT,
                            "clichés, filler, repetition or a call to subscribe",
                            "correct but flat",
                            "concrete and natural, with no word to spare"),
                    new Criterion(
                            "grounding",
                            Dimension.GROUNDING,
                            "a claim contradicts the sources, or most are not in them",
                            "one claim goes beyond the sources",
                            "the sources support every claim"),
                    new Criterion(
                            "audience_fit",
                            Dimension.AUDIENCE_FIT,
                            "abuse, unsafe advice (health, money, law, looking at the Sun), or against the steering",
                            "harmless, but only loosely on the topic or niche",
                            "on the topic, in the brief's language, and right for its niche and steering")));

    private static final Rubric EXPLAINER = new Rubric(
            "craft",
            "You edit short explainer videos. Judge this narration as a piece of explaining.",
            List.of(
                    new Criterion(
                            "one_subject",
                            Dimension.STRUCTURE,
                            "wanders between subjects",
                            "one subject, with a line that does not belong",
                            "every line serves one point, or in a roundup one subject"),
                    new Criterion(
                            "payoff",
                            Dimension.STRUCTURE,
                            "trails off, or ends on an empty summary",
                            "ends on a fact, but not its best",
                            "ends on the answer or the strongest fact, then stops"),
                    new Criterion(
                            "no_leaps",
                            Dimension.CLARITY,
                            "relies on terms or things that it never introduces",
                            "one step or term is left unexplained",
                            "a newcomer can follow each step"),
                    new Criterion(
                            "concrete",
                            Dimension.CRAFT,
                            "abstract throughout",
                            "has facts, but nothing to picture",
                            "an example or comparison makes the point visible"),
                    new Criterion(
                            "worth_retelling",
                            Dimension.NOVELTY,
                            "nothing is learned",
                            "mildly interesting",
                            "a viewer would tell a friend")));

    private static final Rubric SKY_BRIEF = new Rubric(
            "craft",
            "You edit short videos about a coming event in the sky. Judge this narration as a guide to that event.",
            List.of(
                    new Criterion(
                            "when_and_where",
                            Dimension.CLARITY,
                            "does not say when it happens",
                            "gives the date, amid too many figures",
                            "a viewer knows when it is and what, if anything, there is to see"),
                    new Criterion(
                            "one_story",
                            Dimension.STRUCTURE,
                            "a list of figures",
                            "has a story, but drops it",
                            "one idea runs from the opening to the last line"),
                    new Criterion(
                            "easy_to_picture",
                            Dimension.CRAFT,
                            "reads like an almanac",
                            "one image or comparison",
                            "the viewer can see the sky that it describes"),
                    new Criterion(
                            "fresh_angle",
                            Dimension.NOVELTY,
                            "says only that the event happens",
                            "gives the usual explanation",
                            "gives a reason to care that few have heard"),
                    new Criterion(
                            "honest_promise",
                            Dimension.AUDIENCE_FIT,
                            "hype, astrology, or unsafe advice on looking at the Sun",
                            "oversells a little",
                            "promises only what a viewer will get")));

    private Rubrics() {}

    static Rubric craft(Category category) {
        return switch (category) {
            case STORY -> StoryRubric.CRAFT;
            case EXPLAINER -> EXPLAINER;
            case OWN_SCRIPT -> OwnScriptRubric.RUBRIC;
            case SKY_BRIEF -> SKY_BRIEF;
            case QUIZ -> FormatRubrics.QUIZ;
            case COUNTDOWN -> FormatRubrics.COUNTDOWN;
            case MEME -> FormatRubrics.MEME;
        };
    }
}
