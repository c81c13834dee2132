package dev.bowerbird.judging.dub;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.Notation;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import dev.bowerbird.core.Digits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the numbers of a text in one language: any script's digits, its separators, and its words for large amounts. */
final class Numerals {
    /** Spaces and apostrophes only ever group thousands. */
    private static final Pattern NUMBER =
            Pattern.compile("\\d{1,3}(?:[ '’]\\d{3}(?!\\d))+(?:[.,]\\d+)?|\\d+(?:[.,]\\d+)*");

    private static final Pattern DATE = Pattern.compile("\\d{1,2}\\.\\d{1,2}\\.\\d{4}");
    private static final Pattern AFTERNOON = Pattern.compile("(?i)(?::\\d\\d)? ?p\\.?m\\b");
    private static final Pattern FULL_HOUR = Pattern.compile("(?<=\\d)(?::| ?h ?)00(?!\\d)");
    private static final int LARGEST_POWER = 12;

    /**
     * A number as it is written, and what it stands for.
     *
     * @param values more than one for an hour that can be told by either clock
     * @param bare without the word, such as "million", that follows it
     */
    record Figure(String written, Set<BigDecimal> values, BigDecimal bare) {
        boolean sameAs(Figure other) {
            return !Collections.disjoint(values, other.values);
        }

        boolean scaled() {
            return !values.contains(bare);
        }
    }

    private record Scale(String word, BigDecimal factor) {}

    private final ULocale locale;
    private final char decimalSign;
    private final List<Scale> scales;

    Numerals(String language) {
        locale = ULocale.forLanguageTag(language);
        ULocale latin = locale.setKeywordValue("numbers", "latn");
        decimalSign = DecimalFormatSymbols.getInstance(latin).getDecimalSeparator();
        scales = scales(latin);
    }

    List<Figure> in(String text) {
        // The Arabic signs are never ambiguous, so they become what this language would read alike.
        String signed = text.replace('٫', decimalSign).replace('٬', '\'');
        String plain = FULL_HOUR.matcher(Digits.plain(signed)).replaceAll(" ");
        String undated = DATE.matcher(plain).replaceAll(date -> date.group().replace('.', '/'));
        List<Figure> figures = new ArrayList<>();
        Matcher number = NUMBER.matcher(undated);
        int end = -1;
        while (number.find()) {
            String rest = undated.substring(number.end());
            Optional<Scale> scale = scaleAt(rest);
            Figure figure = figure(number.group(), scale, rest);
            // As in 38万4400, which is one number.
            figures.add(number.start() == end ? sum(figures.removeLast(), figure) : figure);
            end = scale.map(found -> number.end() + found.word().length()).orElse(-1);
        }
        return figures;
    }

    /** Whether the text has that figure as a word: spelled out, or as the name of a month. */
    boolean spells(String text, Figure figure) {
        String lower = text.toLowerCase(Locale.ROOT).replace('-', ' ');
        return figure.values().stream()
                .flatMap(this::spellings)
                .map(word -> word.toLowerCase(Locale.ROOT).replace("\u00AD", "").replace('-', ' '))
                .anyMatch(word -> Pattern.compile("(?<![a-zà-ÿа-я])" + Pattern.quote(word) + "(?![a-zà-ÿа-я])")
                        .matcher(lower)
                        .find());
    }

    private Stream<String> spellings(BigDecimal value) {
        RuleBasedNumberFormat words = new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.SPELLOUT);
        Stream<String> spelled =
                Stream.of(words.getRuleSetNames()).map(rules -> words.format(value.doubleValue(), rules));
        boolean month = value.scale() <= 0 && value.signum() > 0 && value.doubleValue() <= 12;
        return month
                ? Stream.concat(
                        spelled,
                        Stream.of(Month.of(value.intValue()).getDisplayName(TextStyle.FULL, locale.toLocale())))
                : spelled;
    }

    private Figure figure(String digits, Optional<Scale> scale, String rest) {
        BigDecimal bare = value(digits).stripTrailingZeros();
        if (scale.isPresent()) {
            BigDecimal whole = bare.multiply(scale.get().factor()).stripTrailingZeros();
            return new Figure(digits + " " + scale.get().word(), Set.of(whole), bare);
        }
        return AFTERNOON.matcher(rest).lookingAt()
                ? new Figure(
                        digits, Set.of(bare, bare.add(BigDecimal.valueOf(12)).stripTrailingZeros()), bare)
                : new Figure(digits, Set.of(bare), bare);
    }

    private static Figure sum(Figure first, Figure second) {
        BigDecimal total = Collections.min(first.values())
                .add(Collections.min(second.values()))
                .stripTrailingZeros();
        return new Figure(first.written() + second.written(), Set.of(total), total);
    }

    /** Only one sign before three digits is ambiguous, and there the language decides. */
    private BigDecimal value(String written) {
        String digits = written.replaceAll("[ '’]", "");
        int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        if (last < 0) {
            return new BigDecimal(digits);
        }
        char sign = digits.charAt(last);
        String whole = digits.substring(0, last).replaceAll("[.,]", "");
        String tail = digits.substring(last + 1);
        boolean alone = whole.length() == last && digits.equals(written);
        boolean decimal = digits.indexOf(sign) == last
                && (!alone || tail.length() != 3 || whole.equals("0") || sign == decimalSign);
        return new BigDecimal(whole + (decimal ? "." : "") + tail);
    }

    private Optional<Scale> scaleAt(String rest) {
        String next = rest.stripLeading().toLowerCase(Locale.ROOT);
        return scales.stream()
                .filter(scale -> next.startsWith(scale.word()))
                .filter(scale -> scale.word().length() > 3 || !goesOn(next, scale.word()))
                .findFirst();
    }

    /** Tells "5 mil" from "5 milhas". */
    private static boolean goesOn(String text, String word) {
        return text.substring(word.length()).matches("(?s)[\\p{IsLatin}\\p{IsCyrillic}].*");
    }

    /** From the locale's own way to shorten amounts, in each plural form. Longest first, for "mil millones". */
    private static List<Scale> scales(ULocale locale) {
        LocalizedNumberFormatter compact = NumberFormatter.withLocale(locale).notation(Notation.compactLong());
        Map<String, Scale> found = new TreeMap<>();
        for (int power = 3; power <= LARGEST_POWER; power++) {
            for (String lead : List.of("1", "1.5", "2", "5")) {
                BigDecimal amount = new BigDecimal(lead).movePointRight(power);
                Matcher parts = Pattern.compile("(\\d+(?:[.,]\\d)?) ?(\\p{L}.*)")
                        .matcher(Digits.plain(compact.format(amount).toString()));
                if (parts.matches()) {
                    BigDecimal shown = new BigDecimal(parts.group(1).replace(',', '.'));
                    String word = parts.group(2).toLowerCase(Locale.ROOT);
                    found.putIfAbsent(word, new Scale(word, amount.divide(shown, MathContext.DECIMAL64)));
                }
            }
        }
        return found.values().stream()
                .sorted(Comparator.comparingInt(scale -> -scale.word().length()))
                .toList();
    }
}
