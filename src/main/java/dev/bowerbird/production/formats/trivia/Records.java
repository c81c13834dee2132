package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.statements.Names;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks who or what holds a record or did something first, since only one can. */
final class Records {
    /** Only what can be measured: which is the greatest or the most dramatic is a matter of opinion. */
    static final String RECORD =
            "[Tt]he (?:(?:world|country)'s )?(?:first|only|capital|(?:larg|bigg|small|tall|high|low|deep|long|short"
                    + "|old|young|near|clos|farth|hott|warm|cold|wett|dri|fast|slow|heavi|bright|dens)est"
                    + "|most (?:populous|common|abundant|massive|distant))\\b[^,]*? (?:of|in|on|to|that) [^,]+";

    private static final String NAME = "(?:[Tt]he )?\\p{Lu}[\\p{L}-]+(?: \\p{Lu}[\\p{L}-]+){0,2}";
    private static final Pattern APPOSITION = Pattern.compile("(" + NAME + "), (" + RECORD + "), .*");

    private static final Pattern DONE_BY = Pattern.compile(
            "(?<deed>(?:first )?(?:discovered|invented|founded|proposed|made|designed|painted|composed))"
                    + "(?: in (?:about )?\\d+(?: BCE?)?)? by (?:(?:the )?(?:\\p{Lu}\\p{L}+ )?\\p{Ll}+(?:er|ist|or|ian) )?"
                    + "(?<name>" + NAME + ")(?: (?<kind>\\p{Ll}{4,}))?(?: in \\d{4})?");

    private static final Pattern PERSON =
            Lexicon.anyOf("person|man|woman|president|king|queen|emperor|minister|astronaut|European");

    private Records() {}

    /** "Ganymede, the largest moon in the solar system, has craters". */
    static Optional<Blank> inApposition(Phrase sentence, Names names) {
        Matcher apposition = APPOSITION.matcher(sentence.text());
        return apposition.matches() && names.isName(sentence.at(sentence.at(0).is("the") ? 1 : 0))
                ? Optional.of(holder(
                        apposition.group(1), Grammar.isPast(sentence) ? "was" : "is", apposition.group(2), names))
                : Optional.empty();
    }

    static Optional<Blank> in(MainClause clause, Names names) {
        if (!clause.helper().matches("is|was") || clause.preface().size() > 0) {
            return Optional.empty();
        }
        String rest = clause.rest().text();
        if (clause.actor().matches(RECORD) && rest.matches(NAME)) {
            return Optional.of(holder(rest, clause.helper(), clause.actor(), names));
        }
        if (clause.actor().matches(NAME) && rest.matches(RECORD)) {
            return Optional.of(holder(clause.actor(), clause.helper(), rest, names));
        }
        return doer(clause);
    }

    private static Blank holder(String name, String verb, String record, Names names) {
        boolean person = PERSON.matcher(record).find() || names.hasFullName(name.replaceFirst(".* ", ""));
        return new Blank.Name(
                "%s %s %s?".formatted(person ? "Who" : "What", verb, record), name.replaceFirst("^The ", "the "));
    }

    /** Many may have made or proposed a thing, but one was the first. */
    private static Optional<Blank> doer(MainClause clause) {
        Matcher done = DONE_BY.matcher(clause.rest().text());
        if (!done.matches()
                || clause.actor().matches("(?i)an? .*")
                || (done.group("deed").matches("made|proposed")
                        && !clause.actor().startsWith("the first "))) {
            return Optional.empty();
        }
        String kind = done.group("kind");
        return Optional.of(new Blank.Name(
                "%s %s %s?".formatted(kind == null ? "Who" : "Which " + kind, done.group("deed"), clause.actor()),
                kind == null ? done.group("name") : done.group("name") + " " + kind));
    }
}
