package dev.bowerbird.judging.grounding;

import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.language.Token;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a sentence that begins with a pronoun the subject of the one before it. */
final class Pronouns {
    private static final Pattern LEADING =
            Pattern.compile("(He|She|It|They|His|Her|Its|Their)(?= |'(?:s|re|ll|ve)\\b)");
    private static final Pattern POSSESSIVE = Pattern.compile("His|Her|Its|Their");

    /** The "it" of "it takes a day to cross" stands for nothing. */
    private static final Pattern EMPTY_IT =
            Pattern.compile("It(?:'s| \\w+)(?: [^ ,]+){0,6}? (?:to|that|whether|until)\\b"
                    + "|It (?:takes|took|turns|turned|seems|rains|snows)\\b");

    private static final Pattern THAT = Pattern.compile("(?:That|This)(?:'s| is| was)? (.+)");
    private static final Pattern CIRCUMSTANCE =
            Lexicon.anyOf("because|in|on|at|during|after|before|when|thanks to|due to");

    /** The "never" of "Owls never sleep" stands before the verb, but is no part of what "they" means next. */
    private static final Pattern ADVERBS_AT_THE_END =
            Pattern.compile("(?: (?:never|always|often|rarely|seldom|sometimes|also|still))*[ ,]*$");

    private static final int LONGEST_SUBJECT = 8;

    private Pronouns() {}

    static boolean leads(String sentence) {
        return LEADING.matcher(sentence).lookingAt()
                && !EMPTY_IT.matcher(sentence).lookingAt();
    }

    /** Empty unless the sentence has a short subject with a noun. */
    static String subjectOf(Phrase sentence) {
        if (Grammar.mainVerb(sentence) <= Grammar.subjectStart(sentence)) {
            return "";
        }
        Phrase subject = Grammar.subject(sentence);
        return subject.words() <= LONGEST_SUBJECT && subject.count(Token::isNoun) > 0
                ? ADVERBS_AT_THE_END.matcher(subject.text()).replaceFirst("")
                : "";
    }

    /** "That was in 1466" and "That causes tides" go on with the sentence before, and are joined to it. */
    static Optional<String> joined(String before, Phrase sentence) {
        Matcher that = THAT.matcher(sentence.text());
        if (before.isEmpty() || !that.matches() || !sentence.at(1).tagged("VERB", "AUX")) {
            return Optional.empty();
        }
        String rest = CIRCUMSTANCE.matcher(that.group(1)).lookingAt()
                ? " " + that.group(1)
                : ", which" + sentence.text().substring("That".length()).replaceFirst("^'s", " is");
        return Optional.of(before.replaceFirst("[.!]$", "") + rest);
    }

    static String replaced(String sentence, String subject) {
        Matcher pronoun = LEADING.matcher(sentence);
        if (!pronoun.lookingAt()) {
            return sentence;
        }
        String rest = sentence.substring(pronoun.end())
                .replaceFirst("^'s", " is")
                .replaceFirst("^'re", " are")
                .replaceFirst("^'ll", " will")
                .replaceFirst("^'ve", " have");
        String name = Lexicon.capitalised(subject);
        return (POSSESSIVE.matcher(pronoun.group()).matches() ? Lexicon.possessive(name) : name) + rest;
    }
}
