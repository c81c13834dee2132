package dev.bowerbird.production.scenes.exhibits;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;

/**
 * A multiple or a fraction, in figures or in words.
 *
 * @param shown with its hedge
 */
record Portion(double value, String shown) {
    private static final List<String> COUNTS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final List<String> PARTS =
            List.of("half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");
    private static final String COUNT = String.join("|", COUNTS);

    /** Neither the end of a range nor of a longer number. */
    private static final String ALONE =
            "(?<![\\w.,/^–−±-]|\\d%? (?:to|or|and|in) |(?:" + COUNT + ") (?:to|or|and) |ty |and a )";

    private static final String HEDGED = "(?:\\b(?<hedge>" + Wording.HEDGE + ") )?" + ALONE;
    private static final String FRACTION = "(?<percent>" + Quantity.NUMBER + ") ?(?:%|per ?cent\\b)"
            + "|(?i:(?:(?<count>an?|" + COUNT + ")[ -](?<part>" + String.join("|", PARTS) + ")s?|half)\\b)";
    private static final String MULTIPLE = "(?<twice>twice)|(?<times>" + Quantity.NUMBER + "|" + COUNT
            + ")(?: (?<scale>" + Quantity.SCALE + "))? times";

    /** Patterns for {@link #of}. */
    static final String SHARE = "(?<portion>" + HEDGED + "(?:" + FRACTION + "))";

    static final String RATIO = "(?<portion>" + HEDGED + "(?:" + FRACTION + "|" + MULTIPLE + "))";

    static Portion of(MatchResult match) {
        String hedge = match.group("hedge") == null ? "" : match.group("hedge").toLowerCase(Locale.ROOT) + " ";
        if (match.group("percent") != null) {
            return new Portion(number(match.group("percent")) / 100, hedge + match.group("percent") + "%");
        }
        if (match.namedGroups().containsKey("times") && match.group("twice") != null) {
            return new Portion(2, hedge + "2×");
        }
        if (match.namedGroups().containsKey("times") && match.group("times") != null) {
            String times = match.group("times");
            String scale = Objects.requireNonNullElse(match.group("scale"), "");
            String figure = COUNTS.contains(times) ? String.valueOf(COUNTS.indexOf(times) + 1) : times;
            return new Portion(number(times) * Quantity.scale(scale), hedge + (figure + " " + scale).strip() + "×");
        }
        String words = match.group("portion").toLowerCase(Locale.ROOT);
        return match.group("part") == null
                ? new Portion(0.5, words)
                : new Portion(
                        number(match.group("count"))
                                / (2 + PARTS.indexOf(match.group("part").toLowerCase(Locale.ROOT))),
                        words);
    }

    private static double number(String text) {
        return Character.isDigit(text.charAt(0))
                ? Double.parseDouble(text.replace(",", ""))
                : Math.max(1, COUNTS.indexOf(text.toLowerCase(Locale.ROOT)) + 1);
    }
}
