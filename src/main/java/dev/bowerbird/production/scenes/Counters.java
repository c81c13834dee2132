package dev.bowerbird.production.scenes;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.production.scenes.exhibits.Wording;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds an amount in a sentence that is worth counting up to. Years, dates, ranges and names with digits are not. */
final class Counters {

    private static final String SCALE = "(?:thousand|million|billion|trillion)";
    private static final String MEASURE =
            "(?:square |cubic |metric )?(?:(?:kilo|centi|milli)?met(?:er|re)s?|miles?|feet|foot|inch(?:es)?"
                    + "|(?:light-)?years?|months?|weeks?|days?|hours?|minutes?|seconds?|degrees?(?: Celsius| Fahrenheit)?|(?:giga)?ton(?:ne)?s?"
                    + "|(?:kilo)?grams?|pounds?|lit(?:er|re)s?|km²?|kg|cm|mm|times|people)";
    private static final String TAIL =
            "(?: (?:per|an?) (?:second|minute|hour|day|year)| ago| old| long| wide| high| deep| tall| across| away)?";

    private static final Pattern AMOUNT =
            Pattern.compile("(?:\\b(?<hedge>" + Wording.HEDGE + ") |(?<![\\w.,:/^$€£–−±×-]))"
                    + "(?<number>\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.(?<fraction>\\d{1,4}))?"
                    + "(?:(?<percent> ?%| per ?cent\\b)|(?<degrees> ?°(?: ?[CF]\\b)?)"
                    + "| (?<measure>(?:" + SCALE + " )?" + MEASURE + TAIL + ")(?![\\w/])"
                    + "| (?<things>(?:" + SCALE + " )?[a-z]{3,}s|" + SCALE + TAIL + ")\\b)");

    private static final Pattern RANGE_OR_LABEL_BEFORE =
            Pattern.compile("(?:\\d[%°]?\\s*(?:to|and|or|by|±|×|[-–])|\\S \\p{Lu}\\w+|\\b(?:minus|a|an))\\s*$");
    private static final Pattern RANGE_AFTER = Pattern.compile("^\\s*(?:to|and|or|[-–])\\s*\\d");

    /** "It can never exceed about 7 minutes" gives a limit, which a counter would show as the amount. */
    private static final Pattern LIMIT_BEFORE =
            Pattern.compile("(?i)(?:\\b(?:not|never|cannot)|n['’]t)\\b[^,;]*$|\\b(?:exceed\\w*|than|beyond) $");

    private Counters() {}

    static Optional<Drawing> in(String sentence) {
        return AMOUNT.matcher(sentence)
                .results()
                .filter(amount -> standsAlone(amount, sentence))
                .findFirst()
                .map(Counters::counter);
    }

    private static boolean standsAlone(MatchResult amount, String sentence) {
        String before = sentence.substring(0, amount.start("number"));
        boolean mayBeYear =
                amount.group("things") != null && amount.group("number").matches("1\\d{3}|20\\d\\d");
        boolean afterName =
                amount.group("things") != null && before.matches("\\p{Lu}\\w+ ") && amount.group("hedge") == null;
        return !mayBeYear
                && !LIMIT_BEFORE.matcher(sentence.substring(0, amount.start())).find()
                && !afterName
                && !RANGE_OR_LABEL_BEFORE.matcher(before).find()
                && !RANGE_AFTER.matcher(sentence.substring(amount.end())).find();
    }

    private static Drawing counter(MatchResult amount) {
        String fraction = Objects.requireNonNullElse(amount.group("fraction"), "");
        double value = Double.parseDouble(amount.group("number").replace(",", "") + "." + fraction);
        String hedge = amount.group("hedge");
        return new Drawing.Counter(
                value, fraction.length(), hedge == null ? null : hedge.toLowerCase(Locale.ROOT), unit(amount), null);
    }

    private static String unit(MatchResult amount) {
        if (amount.group("percent") != null) {
            return "%";
        }
        if (amount.group("degrees") != null) {
            String sign = amount.group("degrees").replace(" ", "");
            return sign.length() == 1 ? "degrees" : sign;
        }
        return Objects.requireNonNullElse(amount.group("measure"), amount.group("things"));
    }
}
