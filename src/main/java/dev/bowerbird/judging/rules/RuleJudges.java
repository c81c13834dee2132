package dev.bowerbird.judging.rules;

import dev.bowerbird.core.LanguageTags;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.judging.Case;
import dev.bowerbird.judging.JudgingSettings.Standard;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.List;

/** The four judges that need no model. The first call reads their phrase lists, so it does not belong on an event loop. */
public final class RuleJudges {
    private RuleJudges() {}

    public static Ruling judge(Case matter, Draft draft, Standard standard) {
        Spoken script = Spoken.of(draft);
        boolean english = isEnglish(matter, draft);
        ToneJudge tone = new ToneJudge(draft.title(), script, english, standard.posture());
        Proportions proportions = Proportions.of(matter.category()).including(matter.seconds());
        return new Ruling(
                List.of(
                        new DictionJudge(script, english, matter.recent()).opinion(),
                        matter.category() == Category.MEME
                                ? JokeJudge.opinion(script, proportions)
                                : new PaceJudge(script, english, proportions).opinion(),
                        new CitationJudge(script, english, matter, standard.citationsOptional()).opinion(),
                        tone.opinion()),
                tone.blockers());
    }

    /** The built-in writers write English whatever the channel's language. */
    public static boolean isEnglish(Case matter, Draft draft) {
        return LanguageTags.isEnglish(matter.language()) || Lexicon.isEnglish(draft.text());
    }
}
