package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.core.Words;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.statements.Names;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks for the amount, the date or the name in an English sentence, as a person would ask for it. */
public final class Blanks {
    private static final int MOST_WORDS = 22;

    private static final Pattern NAMING = Pattern.compile(
            "(?<!also |sometimes |often )\\b(?:called|known as) (?<term>(?:the |an? )?(?:(?!(?:and|or|of|in|to|by|for|that|which|is|are)\\b)[\\p{L}-]+ ?){1,2})(?=$|[,.;])");

    /** No answer is the one right answer to a guess, a possibility or an example. */
    static final Pattern UNSURE = Lexicon.anyOf("""
            if|may|might|could|would|should|must|can|perhaps|probably|possibly|apparently|likely|seems?|thought|believed|
            such as|for example|e\\.g|either|sometimes|often|we|you|our own""");

    private static final Pattern DENIAL = Lexicon.anyOf("not|no|never|\\w+n't");

    private Blanks() {}

    public static Optional<Blank> in(Tidbits.Tidbit tidbit) {
        return in(tidbit.sentence(), tidbit.names());
    }

    static Optional<Blank> in(Phrase sentence, Names names) {
        if (sentence.has(UNSURE) || sentence.has(DENIAL) || sentence.text().contains("(")) {
            return Optional.empty();
        }
        Optional<MainClause> clause = MainClause.of(sentence, names).filter(Blanks::standsAlone);
        return Records.inApposition(sentence, names)
                .or(() -> clause.flatMap(Blanks::term))
                .or(() -> clause.flatMap(each -> Records.in(each, names)))
                .or(() -> clause.flatMap(Amounts::in))
                .or(() -> clause.flatMap(Years::in))
                .filter(Blanks::isShort);
    }

    static boolean isShort(Blank blank) {
        return Words.count(blank.question()) <= MOST_WORDS;
    }

    /** An "its" or a "their" that does not agree with the subject points outside the sentence. */
    static boolean standsAlone(MainClause clause) {
        boolean plural = clause.subject().last().isPlural();
        return clause.subject().count(word -> word.lower().matches("its|their")) == 0
                && clause.rest().count(word -> word.is(plural ? "its" : "their")) == 0;
    }

    /** Everything that the text gives a name to. */
    public static List<String> termsIn(String text) {
        return NAMING.matcher(text)
                .results()
                .map(named -> named.group("term").strip())
                .toList();
    }

    private static Optional<Blank> term(MainClause clause) {
        Matcher named = NAMING.matcher(clause.rest().text());
        return Optional.of(clause)
                .filter(_ -> clause.helper().matches("is|are") && named.matches())
                .<Blank>map(_ -> new Blank.Term(clause.asked("what", "called"), named.group("term")))
                .filter(blank -> !Terms.of(blank.question()).containsAll(Terms.of(blank.answer())));
    }
}
