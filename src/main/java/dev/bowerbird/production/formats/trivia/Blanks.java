package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.core.Words;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.explainer.Tidbits;
import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns an English sentence into a question as a quizmaster asks it, with the question word in the answer's place. */
public final class Blanks {
    private static final int MOST_WORDS = 22;

    /** Further from the end, a question word inside a clause is forgotten before the sentence is over. */
    private static final int MOST_WORDS_AFTER = 7;

    private static final List<String> SPELLED =
            List.of("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final Pattern AMOUNT = Pattern.compile(
            "(?:\\b(?<hedge>(?i:(?:only |just )?(?:about|around|roughly|nearly|almost|approximately|some)|only|just)) |(?<![\\w.,:/^$€£–−±×-]))"
                    + "(?<number>(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d{1,2})?|(?i:" + String.join("|", SPELLED) + "))"
                    + "(?:(?<percent> ?%| per ?cent\\b)| (?<scale>(?:thousand|[mb]illion|trillion) )?"
                    + "(?<unit>(?:square |cubic |metric |light-|Earth )?(?:[a-z]{2,}[^sui\\W]s|km|kg|feet|people))(?![\\w/-]))");

    /** After these a smaller or larger figure would be true too, or the figure is part of a name or a range. */
    private static final Pattern NO_EXACT_AMOUNT_AFTER = Pattern.compile(
            "(?:\\b(?i:than|over|under|above|below|least|most|to|within|as|an?|the|these|those|its|their|first|last|next|other|past|all|between"
                    + "|and|or|perhaps|exceeds?|exceeding|beyond)|\\S \\p{Lu}\\w+|\\d[%°]?(?: by)?|[\\d,] ?[-–±×]|[a-z],)\\s*$");

    private static final String MONTH =
            "(?:January|February|March|April|May|June|July|August|September|October|November|December)";
    private static final Pattern YEAR = Pattern.compile(
            "\\b(?i:in|on|during) (?:the (?=\\d{3}0s)|(?:\\d{1,2} )?" + MONTH
                    + " (?:\\d{1,2}, )?)?(?<year>1\\d{3}|20\\d\\d)(?<decade>s)?(?![\\d–-]|,\\d|,? (?:and|or|to|BCE?) ),?");
    private static final Pattern NAMING = Pattern.compile(
            "(?<!also |sometimes |often )\\b(?:called|known as) (?<term>(?:the |an? )?(?:(?!(?:and|or|of|in|to|by|for|that|which|is|are)\\b)[\\p{L}-]+ ?){1,2})(?=$|[,.;])");
    private static final Pattern NAMES_AT_THE_END = Pattern.compile("(?:is|are) (?:called|known as) [^,]+$");

    /** No answer is the one right answer to a denial, a guess or an example, and "its" may point outside the sentence. */
    private static final Pattern UNFIT = Lexicon.anyOf(
            "not|no|never|\\w+n't|if|may|might|could|would|can|such as|for example|e\\.g|either|its|their");

    private Blanks() {}

    public static Optional<Blank> in(Tidbits.Tidbit tidbit) {
        return Grammar.clauseOpeners(tidbit.sentence()) > 1
                ? Optional.empty()
                : in(tidbit.text(), Grammar.finiteVerbs(tidbit.sentence()) == 1);
    }

    /** @param simple it has one verb, so a date can move to its end */
    static Optional<Blank> in(String sentence, boolean simple) {
        if (Words.count(sentence) > MOST_WORDS || UNFIT.matcher(sentence).find() || sentence.matches(".*[()\":;—].*")) {
            return Optional.empty();
        }
        return term(sentence)
                .or(() -> Numbers.count(sentence) > 2
                        ? Optional.empty()
                        : amount(sentence, simple).or(() -> year(sentence, simple)));
    }

    /** Everything that the text gives a name to. */
    public static List<String> termsIn(String text) {
        return NAMING.matcher(text)
                .results()
                .map(named -> named.group("term").strip())
                .toList();
    }

    private static Optional<Blank> term(String sentence) {
        if (!NAMES_AT_THE_END.matcher(sentence).find()) {
            return Optional.empty();
        }
        return NAMING.matcher(sentence)
                .results()
                .filter(named -> named.end() == sentence.length())
                .<Blank>map(named ->
                        new Blank.Term(sentence.substring(0, named.start("term")) + "what?", named.group("term")))
                .filter(blank -> !Terms.of(blank.question()).containsAll(Terms.of(blank.answer())))
                .findFirst();
    }

    private static Optional<Blank> amount(String sentence, boolean simple) {
        return AMOUNT.matcher(sentence)
                .results()
                .filter(amount -> isExact(amount, sentence))
                .filter(amount -> amount.start() == 0
                        || Words.count(sentence.substring(amount.end())) <= (simple ? MOST_WORDS : MOST_WORDS_AFTER))
                .findFirst()
                .map(amount -> asked(amount, sentence));
    }

    private static boolean isExact(MatchResult amount, String sentence) {
        String number = amount.group("number");
        String after = sentence.substring(amount.end());
        boolean mayBeAYear = number.matches("1\\d{3}|20\\d\\d") && amount.group("hedge") == null;
        boolean degrees = "degrees".equals(amount.group("unit"));
        return !mayBeAYear
                && !after.matches(" (?:before|after|later|earlier)\\b.*")
                && !degrees
                && value(number).signum() > 0
                && (amount.group("percent") == null || value(number).intValue() < 100)
                && !NO_EXACT_AMOUNT_AFTER
                        .matcher(sentence.substring(0, amount.start()))
                        .find()
                && !after.matches(
                        ",? (?:(?:to|and|or) )?(?:\\d|more\\b(?! \\w)|less\\b(?! \\w)|so\\b|or (?:more|less)).*");
    }

    private static Blank asked(MatchResult amount, String sentence) {
        boolean percentage = amount.group("percent") != null;
        String unit = percentage
                ? "%"
                : amount.group("unit").replace("km", "kilometers").replace("kg", "kilograms");
        String hedge = amount.group("hedge") == null || amount.group("hedge").matches("(?i)only|just") ? "" : "about ";
        String question = sentence.substring(0, amount.start())
                + hedge
                + (percentage ? "what percentage" : "how many " + unit)
                + sentence.substring(amount.end());
        return new Blank.Amount(
                Lexicon.capitalised(question) + "?",
                value(amount.group("number")),
                Objects.requireNonNullElse(amount.group("scale"), "") + unit);
    }

    private static BigDecimal value(String number) {
        int spelled = SPELLED.indexOf(number.toLowerCase(Locale.ROOT));
        return spelled < 0 ? new BigDecimal(number.replace(",", "")) : BigDecimal.valueOf(spelled + 3L);
    }

    private static Optional<Blank> year(String sentence, boolean simple) {
        Matcher date = YEAR.matcher(sentence);
        if (!date.find() || Numbers.in(sentence).size() > 1) {
            return Optional.empty();
        }
        int year = Integer.parseInt(date.group("year"));
        boolean decade = date.group("decade") != null;
        String when = decade ? "in which decade?" : "in which year?";
        if (date.end() == sentence.length()) {
            return Optional.of(new Blank.Year(sentence.substring(0, date.start()) + when, year, decade));
        }
        String event = Lexicon.capitalised(sentence.substring(date.end()).strip());
        return date.start() == 0 && simple
                ? Optional.of(new Blank.Year(event + " " + when, year, decade))
                : Optional.empty();
    }
}
