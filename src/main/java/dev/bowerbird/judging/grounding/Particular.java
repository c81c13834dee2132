package dev.bowerbird.judging.grounding;

import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.sky.MeteorShower;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A detail of a sentence about the sky that can be compared with what was computed.
 *
 * @param value in one spelling; for a time, the minute of the day
 * @param unit what an amount counts; empty for the other kinds
 * @param slack how far a rounded time or amount may be from the computed one
 */
record Particular(Kind kind, String written, String value, String unit, double slack) {
    enum Kind {
        DATE,
        TIME,
        WEEKDAY,
        MONTH,
        YEAR,
        /** Such as "tomorrow". */
        DAY,
        /** Such as "the 22nd". */
        DAY_OF_MONTH,
        EVENT,
        DIRECTION,
        PLANET,
        TREND,
        AMOUNT
    }

    private static final String MONTHS =
            "January|February|March|April|May|June|July|August|September|October|November|December";
    private static final Pattern DATE = Pattern.compile(
            "(?i)\\b(?:(\\d\\d?)(?:st|nd|rd|th)? (?:of )?(%1$s)|(%1$s) (?:the )?(\\d\\d?)(?:st|nd|rd|th)?)\\b(?![:%%])"
                    .formatted(MONTHS));
    private static final Pattern TIME = Pattern.compile(
            "(?i)\\b(?:(\\d\\d?)(?:[:.](\\d\\d))? ?([ap])\\.?m\\b|(\\d\\d?):(\\d\\d)\\b)|(?<=\\b(?:at|around) )(noon|midnight)\\b");
    private static final Pattern AMOUNT = Pattern.compile(
            "(?i)\\b(\\d{1,12}(?:,\\d{3}){0,4}(?:\\.\\d{1,6})?)(?: (thousand|million|billion))?[ -]?(%|°|per ?cent|\\p{L}*)");
    private static final List<String> NUMBERS =
            List.of("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
                    .split(" ", -1));
    private static final Pattern SPELLED = Pattern.compile(
            "(?i)(?<![\\w-])(%s)(?: (thousand|million|billion))? (per ?cent|degrees|hours|minutes|seconds|days|kilomet\\w+)"
                    .formatted(String.join("|", NUMBERS.subList(2, NUMBERS.size()))));
    private static final Pattern HEDGE =
            Lexicon.anyOf("about|around|roughly|nearly|almost|some|over|just after|just before");
    private static final Map<String, Double> SCALES = Map.of("thousand", 1e3, "million", 1e6, "billion", 1e9);
    private static final int MINUTES_A_DAY = 1440;

    private static final String SHOWERS =
            Stream.of(MeteorShower.values()).map(MeteorShower::title).collect(Collectors.joining("|"));

    private static final List<Map.Entry<Kind, Pattern>> NAMED = List.of(
            Map.entry(
                    Kind.EVENT,
                    Lexicon.anyOf(
                            "(?:new|full) moon|(?:first|last|third)[ -]quarter|equinox|solstice|" + SHOWERS
                                    + "|(?:total|partial|annular|hybrid|penumbral)(?= (?:solar |lunar )?eclipse)|(?:solar|lunar)(?= eclipse)")),
            Map.entry(Kind.WEEKDAY, Lexicon.anyOf("(?:mon|tues|wednes|thurs|fri|satur|sun)day")),
            Map.entry(Kind.MONTH, Pattern.compile("\\b(?!^May )(?:" + MONTHS + ")\\b")),
            Map.entry(Kind.YEAR, Pattern.compile("\\b(?:19|20|21)\\d\\d\\b(?![.,]\\d| k)")),
            Map.entry(Kind.DAY, Lexicon.anyOf("today|tonight|tomorrow|yesterday")),
            Map.entry(Kind.DAY_OF_MONTH, Pattern.compile("(?<=\\bthe )\\d\\d?(?:st|nd|rd|th)\\b(?! (?:cent|time))")),
            Map.entry(
                    Kind.DIRECTION,
                    Pattern.compile("\\b(?:(?:north|south)(?:[ -]?(?:east|west))?|east|west)(?=(?:ern)?\\b)")),
            Map.entry(Kind.PLANET, Lexicon.anyOf("mercury|venus|mars|jupiter|saturn|uranus|neptune")),
            Map.entry(Kind.TREND, Lexicon.anyOf("wider|narrower|gains|loses|longest|shortest|waxing|waning")));

    /** In the order of their kinds. What one of them takes up is not read again as another. */
    static List<Particular> in(String sentence) {
        List<Particular> found = new ArrayList<>();
        boolean hedged = HEDGE.matcher(sentence).find();
        String rest = take(sentence, DATE, Particular::date, found);
        rest = take(rest, TIME, time -> time(time, hedged), found);
        for (Map.Entry<Kind, Pattern> named : NAMED) {
            rest = take(rest, named.getValue(), word -> named(named.getKey(), word.group()), found);
        }
        take(rest, AMOUNT, amount -> amount(amount, hedged), found);
        take(rest, SPELLED, amount -> amount(amount, hedged), found);
        return found;
    }

    /** Whether both tell the same sort of thing, so that one can be held against the other. */
    boolean isLike(Particular other) {
        return kind == other.kind && unit.equals(other.unit);
    }

    boolean agreesWith(Particular computed) {
        if (kind == Kind.DAY_OF_MONTH) {
            return computed.kind == Kind.DATE
                    && computed.value.replaceAll("\\D", "").equals(value.replaceAll("\\D", ""));
        }
        return isLike(computed)
                && switch (kind) {
                    case TIME -> Math.abs(Math.IEEEremainder(gap(computed), MINUTES_A_DAY)) <= slack;
                    case AMOUNT -> Math.abs(gap(computed)) <= slack;
                    // The east is a fair word for the northeast.
                    case DIRECTION -> computed.value.contains(value);
                    case DATE, DAY_OF_MONTH, WEEKDAY, MONTH, YEAR, DAY, EVENT, PLANET, TREND ->
                        value.equals(computed.value);
                };
    }

    private double gap(Particular other) {
        return Double.parseDouble(value) - Double.parseDouble(other.value);
    }

    private static String take(
            String text, Pattern pattern, Function<MatchResult, Particular> read, List<Particular> found) {
        pattern.matcher(text).results().map(read).forEach(found::add);
        return pattern.matcher(text).replaceAll(";");
    }

    private static Particular named(Kind kind, String written) {
        String value = written.toLowerCase(Locale.ROOT)
                .replaceAll("[ -]", "")
                .replace("third", "last")
                .replace("tonight", "today");
        return new Particular(kind, written, value, "", 0);
    }

    private static Particular date(MatchResult date) {
        boolean dayFirst = date.group(1) != null;
        String value = Integer.parseInt(date.group(dayFirst ? 1 : 4))
                + date.group(dayFirst ? 2 : 3).toLowerCase(Locale.ROOT);
        return new Particular(Kind.DATE, date.group(), value, "", 0);
    }

    private static Particular time(MatchResult time, boolean hedged) {
        int minute;
        if (time.group(6) != null) {
            minute = time.group(6).equalsIgnoreCase("noon") ? MINUTES_A_DAY / 2 : 0;
        } else if (time.group(3) == null) {
            minute = 60 * Integer.parseInt(time.group(4)) + Integer.parseInt(time.group(5));
        } else {
            int hour = Integer.parseInt(time.group(1)) % 12 + (time.group(3).equalsIgnoreCase("p") ? 12 : 0);
            minute = 60 * hour + (time.group(2) == null ? 0 : Integer.parseInt(time.group(2)));
        }
        double slack = !hedged ? 1 : minute % 60 == 0 ? 30 : 5;
        return new Particular(Kind.TIME, time.group(), String.valueOf(minute), "", slack);
    }

    /** A hedged amount may be rounded to its last figure, but by no more than a tenth. */
    private static Particular amount(MatchResult amount, boolean hedged) {
        int spelled = NUMBERS.indexOf(amount.group(1).toLowerCase(Locale.ROOT));
        BigDecimal digits = (spelled < 0
                        ? new BigDecimal(amount.group(1).replace(",", ""))
                        : BigDecimal.valueOf(spelled))
                .stripTrailingZeros();
        double scale = amount.group(2) == null
                ? 1
                : SCALES.getOrDefault(amount.group(2).toLowerCase(Locale.ROOT), 1.0);
        double value = digits.doubleValue() * scale;
        double slack = hedged ? Math.min(digits.ulp().doubleValue() * scale / 2, value / 10) : 0;
        String unit = amount.group(3)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("per ?cent", "%")
                .replace("°", "degree")
                .replaceFirst("^kilomet.*", "km")
                .replaceFirst("s$", "");
        return new Particular(Kind.AMOUNT, amount.group().strip(), String.valueOf(value), unit, slack);
    }
}
