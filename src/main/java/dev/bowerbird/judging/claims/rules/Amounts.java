package dev.bowerbird.judging.claims.rules;

import com.ibm.icu.text.RuleBasedNumberFormat;
import dev.bowerbird.judging.claims.rules.Amount.Sense;
import dev.bowerbird.judging.rules.Numeral;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the numbers, measures and dates of an English text. */
final class Amounts {
    /** How far from a number its unit, its month or a word such as "nearly" can be. */
    private static final int REACH = 32;

    private static final String MONTH = Arrays.stream(Month.values())
            .map(month -> month.name().toLowerCase(Locale.ROOT))
            .map(name -> name + "|" + name.substring(0, 3))
            .collect(Collectors.joining("|", "\\b(", "|sept)\\b\\.?"));
    private static final Pattern MONTH_BEFORE = Pattern.compile(MONTH + " (?:the )?$");
    private static final Pattern MONTH_AFTER = Pattern.compile("^(?:st|nd|rd|th)? (?:of )?" + MONTH);
    private static final Pattern ISO_DATE = Pattern.compile("\\b(\\d{4})-(0[1-9]|1[0-2])-([0-3]\\d)(?!\\d)");
    private static final Pattern SHORT_SPAN = Pattern.compile("\\b(1\\d|20)(\\d\\d)[–/-](\\d\\d)(?![\\d-])");
    private static final Pattern SPACED_GROUP = Pattern.compile("(?<=\\b\\d{1,3}) (?=\\d{3}\\b)");
    private static final Pattern BARE_DECIMAL = Pattern.compile("(?<= )(?=\\.\\d)");
    private static final Pattern CENTURY = Pattern.compile("^(?:st|nd|rd|th)[ -]century");
    private static final Pattern RANGE = Pattern.compile(" ?(?:to|and|or|[–-]) ?");
    private static final Pattern MINUS = Pattern.compile("(?:(?:^|[ (])[−–-]|\\bminus )$");
    private static final Pattern IN_A_NAME = Pattern.compile("\\p{L}$");
    private static final Pattern RANK = Pattern.compile("^(?:st|nd|rd|th)\\b");
    private static final Pattern ERA = Pattern.compile("^'?s\\b");
    private static final Pattern ABOUT =
            before("about|around|roughly|nearly|almost|approximately|some|close to|estimated|circa");
    private static final Pattern AT_LEAST = before(
            "(?<!no )more than|over|above|at least|exceeds?|exceeding|after|greater than|no (?:less|fewer) than");
    private static final Pattern AT_MOST =
            before("(?<!no )(?:less|fewer) than|under|below|at most|up to|before|within|no more than");
    private static final Map<String, Integer> RANKS = ranks();
    private static final Pattern WORD = Pattern.compile("\\p{L}+(?:ty-\\p{L}+)?");
    private static final int MOST_COUNTED = 10;

    private final String text;

    private Amounts(String text) {
        this.text = text;
    }

    static List<Amount> in(String text) {
        return new Amounts(SPACED_GROUP.matcher(plain(text)).replaceAll("")).all();
    }

    /** A space may group thousands or part two numbers, so a source is read both ways. */
    static List<Amount> inEveryReading(String text) {
        String plain = plain(text);
        return Stream.of(plain, SPACED_GROUP.matcher(plain).replaceAll(""))
                .distinct()
                .flatMap(reading -> new Amounts(reading).all().stream())
                .toList();
    }

    private static String plain(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replaceAll("\\s+", " ");
        plain = plain.replace("hundred and ", "hundred ");
        plain = BARE_DECIMAL.matcher(plain).replaceAll("0");
        plain = ISO_DATE.matcher(plain)
                .replaceAll(date -> "%s %s, %s"
                        .formatted(
                                date.group(3),
                                Month.of(Integer.parseInt(date.group(2))).name().toLowerCase(Locale.ROOT),
                                date.group(1)));
        return SHORT_SPAN.matcher(plain).replaceAll("$1$2–$1$3");
    }

    private List<Amount> all() {
        List<Numeral> numerals = Numeral.in(text, true);
        List<Amount> amounts = new ArrayList<>();
        for (int index = 0; index < numerals.size(); index++) {
            Numeral numeral = numerals.get(index);
            Numeral next = numerals.get(Math.min(index + 1, numerals.size() - 1));
            boolean range = next.start() >= numeral.end()
                    && RANGE.matcher(text.substring(numeral.end(), next.start()))
                            .matches()
                    && !isYear(numeral)
                    && numeral.digits().compareTo(next.digits()) < 0;
            // The 2 of CO2 counts nothing.
            if (!IN_A_NAME.matcher(before(numeral)).find()) {
                amounts.add(amount(numeral, range ? next : numeral));
            }
        }
        WORD.matcher(text).results().flatMap(word -> rank(word).stream()).forEach(amounts::add);
        return amounts;
    }

    private Optional<Amount> rank(MatchResult word) {
        boolean century = text.startsWith("century", word.end() + 1);
        return Optional.ofNullable(RANKS.get(word.group()))
                .map(rank -> century
                        ? century(word.group(), rank)
                        : new Amount(word.group(), rank, 1, null, rank <= MOST_COUNTED ? Sense.COUNTED : Sense.EXACT));
    }

    private static Amount century(String written, double rank) {
        return new Amount(written + " century", (rank - 1) * 100, 100, null, Sense.ERA);
    }

    /** @param last the end of the range that it opens, or itself: in "3 to 4 million km" both have the scale and the unit */
    private Amount amount(Numeral numeral, Numeral last) {
        BigDecimal size = numeral.power() == 0 ? numeral.scaledLike(last) : numeral.value();
        double value = MINUS.matcher(before(numeral)).find() ? -size.doubleValue() : size.doubleValue();
        double step = Math.pow(10, -size.scale());
        Optional<Month> month = value >= 1 && value <= 31 ? month(numeral, last) : Optional.empty();
        if (month.isPresent()) {
            String written = numeral.written() + " " + month.get().getDisplayName(TextStyle.FULL, Locale.ENGLISH);
            return new Amount(written, value, 1, Unit.dayOf(month.get()), Sense.EXACT);
        }
        if (CENTURY.matcher(after(numeral)).find()) {
            return century(numeral.written() + after(numeral).substring(0, 2), value);
        }
        Optional<Unit.Named> unit = Unit.starting(after(last));
        String name =
                unit.map(named -> after(last).substring(0, named.length())).orElse("");
        return new Amount(
                (value < 0 ? "−" : "") + numeral.written() + name,
                value,
                step,
                unit.map(Unit.Named::unit).orElse(null),
                sense(numeral, unit.isPresent()));
    }

    private Sense sense(Numeral numeral, boolean measured) {
        String before = before(numeral);
        if (!measured
                && numeral.written().endsWith("0")
                && ERA.matcher(after(numeral)).find()) {
            return Sense.ERA;
        }
        if (AT_LEAST.matcher(before).find()) {
            return Sense.AT_LEAST;
        }
        if (AT_MOST.matcher(before).find()) {
            return Sense.AT_MOST;
        }
        if ((!measured && isYear(numeral)) || RANK.matcher(after(numeral)).find()) {
            return Sense.EXACT;
        }
        if (ABOUT.matcher(before).find()) {
            return Sense.ABOUT;
        }
        boolean spelled = Character.isLetter(numeral.written().charAt(0));
        return spelled && numeral.value().doubleValue() <= MOST_COUNTED ? Sense.COUNTED : Sense.PLAIN;
    }

    private Optional<Month> month(Numeral numeral, Numeral last) {
        return Stream.of(MONTH_AFTER.matcher(after(last)), MONTH_BEFORE.matcher(before(numeral)))
                .filter(name -> Character.isDigit(numeral.written().charAt(0)) && name.find())
                .flatMap(name -> Arrays.stream(Month.values())
                        .filter(month -> month.name().regionMatches(true, 0, name.group(1), 0, 3)))
                .findFirst();
    }

    private static boolean isYear(Numeral numeral) {
        return numeral.written().matches("1\\d{3}|20\\d\\d");
    }

    private String before(Numeral numeral) {
        return text.substring(Math.max(0, numeral.start() - REACH), numeral.start());
    }

    private String after(Numeral numeral) {
        return text.substring(numeral.end(), Math.min(text.length(), numeral.end() + REACH));
    }

    private static Pattern before(String words) {
        return Pattern.compile("\\b(?:" + words + ") \\p{Sc}?$");
    }

    private static Map<String, Integer> ranks() {
        RuleBasedNumberFormat words = new RuleBasedNumberFormat(Locale.ENGLISH, RuleBasedNumberFormat.SPELLOUT);
        return IntStream.range(1, 100)
                .boxed()
                .collect(Collectors.toMap(rank -> words.format(rank.longValue(), "%spellout-ordinal"), rank -> rank));
    }
}
