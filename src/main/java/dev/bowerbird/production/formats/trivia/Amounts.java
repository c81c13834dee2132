package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Numbers;
import dev.bowerbird.production.explainer.language.Phrase;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks how many, how long or how far. */
final class Amounts {
    private static final List<String> SPELLED =
            List.of("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

    private static final Pattern AMOUNT = Pattern.compile(
            "(?:\\b(?<hedge>(?i:(?:only |just )?(?:about|around|roughly|nearly|almost|approximately|some)|between|(?:a little|just|slightly) (?:over|under)|only|just)) |(?<![\\w.,:/^$€£–−±×-]))"
                    + "(?<number>(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d{1,2})?|(?i:" + String.join("|", SPELLED) + "))"
                    + "(?: and (?<upper>\\d+(?:\\.\\d{1,2})?))?"
                    + "(?:(?<percent> ?%| per ?cent\\b)| (?<scale>(?:thousand|[mb]illion|trillion) )?"
                    + "(?<unit>(?:square |cubic |metric |light-|Earth[ -])?(?:[a-z]{2,}[^sui\\W]s|km|kg|feet|people))(?![\\w/-]))");

    /** After these a smaller or larger figure would be true too, or the figure is part of a name or a range. */
    private static final Pattern NO_EXACT_AMOUNT_AFTER = Pattern.compile(
            "(?:\\b(?i:than|over|under|above|below|least|most|to|within|as|an?|the|these|those|its|their|first|last|next|other|past|all|between"
                    + "|and|or|exceeds?|exceeding|beyond)|\\S \\p{Lu}\\w+|\\d[%°]?(?: by)?|[\\d,] ?[-–±×]|[a-z],)\\s*$");

    private static final Pattern NO_EXACT_AMOUNT_BEFORE = Pattern.compile(
            " (?:before|after|later|earlier)\\b.*|,? (?:(?:to|and|or) )?(?:\\d|more\\b(?! \\w)|less\\b(?! \\w)|so\\b|or (?:more|less)).*");

    private static final double NARROW_RANGE = 0.05;

    private static final Pattern TIME =
            Pattern.compile("(?:Earth )?(?:second|minute|hour|day|week|month|year|decade)s|centuries");
    private static final Pattern EXTENT =
            Pattern.compile("(long|deep|wide|tall|high|thick|old|across|in diameter)\\b(.*)");
    private static final Pattern DISTANCE = Pattern.compile("(?:away )?(from .+)|away");
    private static final Pattern PROPERTY = Pattern.compile("an? ((?:[\\p{Ll}-]+ ){1,3})of");

    private static final Pattern MEASURE = Lexicon.anyOf(
            "diameter|radius|area|mass|weight|height|depth|length|width|range|distance|speed|rate|population|volume|capacity|span|lifespan|elevation|altitude|period|thickness|density|circumference");

    private final MainClause clause;
    private final MatchResult amount;
    private final String before;
    private final String after;

    private Amounts(MainClause clause, MatchResult amount, String text) {
        this.clause = clause;
        this.amount = amount;
        before = text.substring(0, amount.start()).strip();
        after = text.substring(amount.end()).strip();
    }

    static Optional<Blank> in(MainClause clause) {
        String subject = clause.subject().text();
        String rest = clause.rest().text();
        if (Numbers.count(subject + " " + rest) > 2) {
            return Optional.empty();
        }
        return found(clause, subject)
                .flatMap(found -> found.asSubject().map(found::blank))
                .or(() -> found(clause, rest)
                        .flatMap(found -> found.afterTheVerb().map(found::blank)));
    }

    private static Optional<Amounts> found(MainClause clause, String text) {
        return AMOUNT.matcher(text)
                .results()
                .filter(amount -> isExact(amount, text))
                .findFirst()
                .map(amount -> new Amounts(clause, amount, text));
    }

    private static boolean isExact(MatchResult amount, String text) {
        String number = amount.group("number");
        boolean mayBeAYear = number.matches("1\\d{3}|20\\d\\d") && amount.group("hedge") == null;
        return !mayBeAYear
                && isOneFigure(amount)
                && !"degrees".equals(amount.group("unit"))
                && value(number).signum() > 0
                && (amount.group("percent") == null || value(number).intValue() < 100)
                && !NO_EXACT_AMOUNT_AFTER
                        .matcher(text.substring(0, amount.start()))
                        .find()
                && !NO_EXACT_AMOUNT_BEFORE.matcher(text.substring(amount.end())).matches();
    }

    /** A range so narrow that its lower end is roughly right counts as one figure. */
    private static boolean isOneFigure(MatchResult amount) {
        String upper = amount.group("upper");
        boolean between = "between".equalsIgnoreCase(amount.group("hedge"));
        return upper == null
                ? !between
                : between
                        && Math.abs(Double.parseDouble(upper)
                                                / value(amount.group("number")).doubleValue()
                                        - 1)
                                <= NARROW_RANGE;
    }

    private Optional<String> asSubject() {
        return before.isEmpty()
                ? Optional.of(clause.prefaced(MainClause.joined(howMany(), after, clause.predicate())))
                : Optional.empty();
    }

    private Optional<String> afterTheVerb() {
        Matcher property = PROPERTY.matcher(before);
        if (property.matches()
                && clause.action().equals("have")
                && clause.rest().has(MEASURE)
                && after.isEmpty()) {
            String what = clause.isPast() ? "what was the" : "what is the";
            return Optional.of(clause.prefaced(MainClause.joined(what, property.group(1), "of", clause.actor())));
        }
        if (isTime() && after.matches("ago\\b.*") && isOnlyAVerb(before)) {
            return Optional.of(clause.asked(hedged("how long ago"), before + after.substring("ago".length())));
        }
        if (isTime()
                && clause.action().matches("(?:\\w+ )?(?:take|last|live)")
                && before.matches("for|")
                && !after.startsWith("of ")) {
            return Optional.of(clause.asked(hedged("how long"), after));
        }
        if (before.isEmpty() && clause.isCopula()) {
            return measured();
        }
        return isOnlyAVerb(before) && !clause.isCopula() ? counted() : Optional.empty();
    }

    /** "The Nile is 6,650 km long", "The Moon is 384,000 km from Earth", "The depth is 40 meters". */
    private Optional<String> measured() {
        Matcher extent = EXTENT.matcher(after);
        if (extent.matches()) {
            String adjective = extent.group(1).replaceFirst("across|in diameter", "wide");
            return Optional.of(clause.asked(hedged("how " + adjective), extent.group(2)));
        }
        Matcher distance = DISTANCE.matcher(after);
        if (distance.matches()) {
            String from = Objects.requireNonNullElse(distance.group(1), "");
            return Optional.of(clause.asked(hedged(from.isEmpty() ? "how far away" : "how far"), from));
        }
        if (clause.actor().equals("there")) {
            return counted();
        }
        return after.isEmpty() && (isTime() || clause.subject().has(MEASURE))
                ? Optional.of(clause.asked(hedged(isTime() ? "how long" : "what"), ""))
                : Optional.empty();
    }

    /** The amount is the verb's object. What says of what, as in "12% of world trade", moves to the front with it. */
    private Optional<String> counted() {
        Phrase following = clause.rest().after(amount.end());
        if (following.count(word -> word.tagged("CCONJ")) > 0 || unit().equals("times")) {
            return Optional.empty();
        }
        int end = 0;
        while (following.at(0).is("of")
                && end < following.size()
                && (following.at(end).is("of") || !following.at(end).tagged("ADP", "SCONJ", "VERB", "ADV", "PRON"))) {
            end++;
        }
        return Optional.of(clause.asked(
                MainClause.joined(howMany(), following.part(0, end).text()),
                MainClause.joined(before, following.from(end).text())));
    }

    /** Nothing, or the participle that follows a helping verb. */
    private boolean isOnlyAVerb(String words) {
        Phrase between = clause.rest().before(amount.start());
        return words.isEmpty()
                || (between.last().tagged("VERB") && between.count(word -> !word.tagged("VERB", "AUX", "ADV")) == 0);
    }

    private boolean isTime() {
        return TIME.matcher(unit()).matches();
    }

    private String howMany() {
        return hedged(unit().equals("%") ? "what percentage" : "how many " + unit());
    }

    private String hedged(String opening) {
        String hedge = amount.group("hedge");
        return hedge == null || hedge.matches("(?i)only|just") ? opening : "roughly " + opening;
    }

    private String unit() {
        return amount.group("percent") != null
                ? "%"
                : amount.group("unit").replace("km", "kilometers").replace("kg", "kilograms");
    }

    private Blank blank(String question) {
        return new Blank.Amount(
                question,
                value(amount.group("number")),
                Objects.requireNonNullElse(amount.group("scale"), "") + unit());
    }

    private static BigDecimal value(String number) {
        int spelled = SPELLED.indexOf(number.toLowerCase(Locale.ROOT));
        return spelled < 0 ? new BigDecimal(number.replace(",", "")) : BigDecimal.valueOf(spelled + 3L);
    }
}
