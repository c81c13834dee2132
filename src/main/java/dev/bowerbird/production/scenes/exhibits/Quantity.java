package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A number with its unit, as a sentence gives it.
 *
 * @param digits the number as it is written
 * @param value in the smallest common unit of its kind
 * @param shown with its hedge, and in the sentence's own unit
 * @param extent the word after it that says what was measured, such as "deep", or nothing
 */
record Quantity(int start, int end, String digits, double value, String kind, String shown, String extent) {
    static final String NUMBER = "(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?";
    static final String SCALE = "(?:thousand|million|billion|trillion)";

    private static final String UNIT =
            "(?:(?:square|cubic|nautical|metric) )?(?:light-years?|per ?cent|people|feet|foot|inch|km[²2]?|[mc]?m|kg|mi|ft"
                    + "|(?:kilo|centi|milli)?met(?:er|re)|mile|(?:kilo)?gram|tonne|second|minute|hour|day|week|year|[a-z]{3,}s)";
    private static final Pattern PATTERN = Pattern.compile(
            "(?:\\b(?<hedge>" + Wording.HEDGE + ") |(?<![\\w.,:/^$€£–−±×~-]))"
                    + "(?<money>[$€£])?(?<number>" + NUMBER + ")(?: (?<scale>" + SCALE + "))?"
                    + "(?: ?(?<percent>%)| (?<unit>" + UNIT
                    + ")(?<rate> (?:per|an?|each|every) (?:second|minute|hour|day|week|month|year|person)| per \\w+)?)?"
                    + "(?![\\w/^°²³-]|[.,–]\\d| ?[°×])(?: (?<extent>long|wide|high|deep|tall|thick|across|in diameter|old|ago|away)\\b)?");

    /** A conversion in brackets says the same amount again. */
    private static final Pattern CONVERSION =
            Pattern.compile("(?<=\\d ?[\\p{L} ²]{1,30}) \\([\\d,.]+ (?:million |billion )?[a-z ²\\d]{1,16}\\)");

    private static final Pattern NOT_A_UNIT = Pattern.compile(
            "times|degrees|was|has|its|this|thus|plus|across|versus|whereas|perhaps|towards|onwards|means|shows");
    private static final Pattern END_OF_A_RANGE = Pattern.compile("(?:\\d ?(?:to|or|and|by|±|×)|\\bminus) $");

    static String withoutConversions(String sentence) {
        return CONVERSION.matcher(Wording.plain(sentence)).replaceAll("");
    }

    /** Years, dates, temperatures and the numbers in names are left out. */
    static List<Quantity> in(String sentence) {
        return PATTERN.matcher(sentence)
                .results()
                .filter(Quantity::isAnAmount)
                .map(Quantity::of)
                .toList();
    }

    private static boolean isAnAmount(MatchResult match) {
        String unit = match.group("unit");
        if (unit == null) {
            return match.group("percent") != null
                    || match.group("scale") != null
                    || match.group("money") != null
                    || match.group("number").contains(",");
        }
        return !NOT_A_UNIT.matcher(unit).matches()
                && (Units.isKnown(unit) || !match.group("number").matches("1\\d{3}|20\\d\\d"));
    }

    private static Quantity of(MatchResult match) {
        Units.Unit unit = Units.of(group(match, "percent") + group(match, "unit"));
        double value = Double.parseDouble(match.group("number").replace(",", "")) * scale(group(match, "scale"));
        int from = match.start(match.group("money") == null ? "number" : "money") - match.start();
        int to = match.group("extent") == null ? match.group().length() : match.start("extent") - 1 - match.start();
        String shown = match.group().substring(0, from).toLowerCase(Locale.ROOT)
                + match.group().substring(from, to);
        return new Quantity(
                match.start(),
                match.end(),
                match.group("number"),
                value * unit.size(),
                group(match, "money")
                        + unit.kind()
                        + group(match, "rate").replaceFirst(" (?:an?|each|every) ", " per "),
                shown.replaceFirst("\\bkilomet(?:er|re)s?\\b", "km"),
                group(match, "extent"));
    }

    static double scale(String word) {
        return Math.pow(
                1000, 1 + List.of("thousand", "million", "billion", "trillion").indexOf(word));
    }

    private static String group(MatchResult match, String name) {
        return Objects.requireNonNullElse(match.group(name), "");
    }

    /** "80 to 130 kilometres" is not 130 kilometres. */
    boolean endsARange(String sentence) {
        String before = sentence.substring(0, start);
        return END_OF_A_RANGE.matcher(before).find() && !before.matches(".*\\bin (?:1\\d|20)\\d\\d (?:to|and) ");
    }

    Drawing.Amount named(String name) {
        return new Drawing.Amount(name, value, shown);
    }
}
