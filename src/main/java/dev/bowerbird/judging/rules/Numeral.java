package dev.bowerbird.judging.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A number in a text, in digits or in words.
 *
 * @param power of ten, from a word such as "million"
 */
public record Numeral(String written, int start, int end, BigDecimal digits, int power) {
    private static final Pattern TOKEN = Pattern.compile(
            "\\p{Nd}{1,20}(?:[.,]\\p{Nd}{1,20}){0,6}|(?<article>\\ba(?= (?:hundred|thousand|[mb]illion|trillion)\\b))|\\p{L}+");
    private static final Pattern GROUP_SEPARATOR = Pattern.compile("[.,](?=\\p{Nd}{3}(?!\\p{Nd}))");
    private static final List<String> UNITS =
            List.of(("zero one two three four five six seven eight nine ten eleven twelve"
                            + " thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
                    .split(" "));
    private static final List<String> TENS =
            List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
    private static final Map<String, Integer> POWERS =
            Map.of("hundred", 2, "thousand", 3, "million", 6, "billion", 9, "trillion", 12);

    /** Reads a text in lower case. Numbers in words are read in English only. */
    public static List<Numeral> in(String text, boolean english) {
        List<Numeral> numerals = new ArrayList<>();
        Optional<Numeral> open = Optional.empty();
        for (MatchResult token : TOKEN.matcher(text).results().toList()) {
            Optional<Numeral> longer = english ? open.flatMap(numeral -> numeral.then(token)) : Optional.empty();
            if (longer.isPresent()) {
                numerals.removeLast();
            }
            String word = token.group("article") == null ? token.group() : "one";
            open = longer.or(() -> digits(word)
                    .or(() -> english ? spelled(word) : Optional.empty())
                    .map(number -> new Numeral(word, token.start(), token.end(), number, 0)));
            open.ifPresent(numerals::add);
        }
        return numerals;
    }

    public BigDecimal value() {
        return scaledLike(this);
    }

    /** In "3 to 4 billion" the scale belongs to both. */
    public BigDecimal scaledLike(Numeral other) {
        return digits.scaleByPowerOfTen(other.power).stripTrailingZeros();
    }

    /** With the next word, if that continues it as in "two million" or "twenty-one". */
    private Optional<Numeral> then(MatchResult token) {
        String word = token.group();
        Integer scale = POWERS.get(word);
        if (scale != null) {
            return Optional.of(new Numeral(written + " " + word, start, token.end(), digits, power + scale));
        }
        boolean afterTens = TENS.stream().anyMatch(written::endsWith);
        boolean afterHundreds = written.endsWith("hundred") && token.start() == end + 1;
        return spelled(word)
                .filter(_ -> afterTens || afterHundreds)
                .map(rest -> new Numeral(
                        written + (afterTens ? "-" : " ") + word, start, token.end(), value().add(rest), 0));
    }

    private static Optional<BigDecimal> spelled(String word) {
        if (TENS.contains(word)) {
            return Optional.of(BigDecimal.valueOf(20 + 10L * TENS.indexOf(word)));
        }
        return UNITS.contains(word) ? Optional.of(BigDecimal.valueOf(UNITS.indexOf(word))) : Optional.empty();
    }

    /** Either mark may group thousands or start the decimals, as languages differ. */
    private static Optional<BigDecimal> digits(String token) {
        if (!Character.isDigit(token.charAt(0))) {
            return Optional.empty();
        }
        String plain =
                (token.startsWith("0") ? token : GROUP_SEPARATOR.matcher(token).replaceAll("")).replace(',', '.');
        // A date such as 1.5.2027 has no value, but its digits can still be compared.
        boolean oneMark = plain.indexOf('.') == plain.lastIndexOf('.');
        return Optional.of(new BigDecimal(oneMark ? plain : plain.replace(".", "")));
    }
}
