package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Numbers;
import dev.bowerbird.production.explainer.language.Phrase;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks when something happened, if it can have happened only once. */
final class Years {
    private static final Pattern DATE = Pattern.compile(
            "\\b(?i:in|on|during) (?:the (?=\\d{3}0s)|(?:\\d{1,2} )?" + Choices.MONTH
                    + " (?:\\d{1,2}, )?)?(?<year>1\\d{3}|20\\d\\d)(?<decade>s)?(?![\\d–-]|,\\d|,? (?:and|or|to|BCE?) )");

    /** A town "grew in 1850", but in other years too. */
    private static final Pattern ONCE = Pattern.compile("""
            (?x)(?:\\w+ly\\ |been\\ )?(?:open|found(?=ed)|sign|beg[iu]n|start|become|launch|introduc|discover|invent|born|buil[dt]
            |complet|publish|renam|adopt|proclaim|establish|patent|pioneer|abolish|creat|dedicat|inaugurat|declar)(?:e|ed)?\\b""");

    private static final Pattern FIRST_OR_LAST = Lexicon.anyOf("first|last");

    private Years() {}

    static Optional<Blank> in(MainClause clause) {
        Phrase rest = clause.rest();
        String whole = MainClause.joined(clause.preface().text(), clause.actor(), rest.text());
        if (!clause.isPast() || DATE.matcher(whole).results().count() != 1 || !happensOnce(clause)) {
            return Optional.empty();
        }
        Matcher leading = DATE.matcher(clause.preface().text());
        if (leading.matches()) {
            return asked(clause.withoutPreface(), leading, rest.text());
        }
        Matcher date = DATE.matcher(rest.text());
        if (!date.find() || !belongsToTheVerb(clause, rest.before(date.start()))) {
            return Optional.empty();
        }
        return asked(
                clause,
                date,
                MainClause.joined(
                        rest.before(date.start()).text(), rest.after(date.end()).text()));
    }

    /** "NASA launched a probe" is true of many years, and so is its "largest since Viking". */
    private static boolean happensOnce(MainClause clause) {
        String event = MainClause.joined(clause.action(), clause.rest().text());
        boolean anyOne = clause.actor().matches("(?i)(?:an?|some|many|several|another) .*")
                || (clause.rest().text().matches("(?:an?|some|many|several|another) .*")
                        && !event.startsWith("become"));
        boolean unique = ONCE.matcher(event).lookingAt()
                || FIRST_OR_LAST.matcher(clause.actor() + " " + event).find();
        return unique && !anyOne && !event.matches(".*\\b(?:since|again|yet)\\b.*");
    }

    /** In "renamed the fort that was built in 1850", the date is another verb's. */
    private static boolean belongsToTheVerb(MainClause clause, Phrase before) {
        return Grammar.clauseOpeners(before) == 0
                && before.count(word -> word.tagged("VERB")) <= (clause.helper().equals("did") ? 0 : 1);
    }

    private static Optional<Blank> asked(MainClause clause, MatchResult date, String ending) {
        boolean decade = date.group("decade") != null;
        String when = decade ? "in which decade" : "in what year";
        String question = clause.isCopula() && ending.startsWith("the first ")
                ? clause.prefaced(MainClause.joined(when, "did", clause.actor(), "become", ending))
                : clause.asked(when, ending);
        return Numbers.hasDate(question)
                ? Optional.empty()
                : Optional.of(new Blank.Year(question, Integer.parseInt(date.group("year")), decade));
    }
}
