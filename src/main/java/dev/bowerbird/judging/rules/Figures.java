package dev.bowerbird.judging.rules;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Compares the numbers in two texts by value, so that "6,790" is "6790" and "twelve" is "12". */
final class Figures {
    private static final Pattern SPACED_GROUP = Pattern.compile("(?<=\\p{Nd}) (?=\\p{Nd}{3}(?!\\p{Nd}))");
    private static final String ONE_AS_A_PRONOUN = "(?<!ty[ -])\\bone\\b(?! (?:hundred|thousand|[mb]illion))";
    private static final String COUNT_OF_OWN_LINES =
            "\\b(?:[3-8]|three|four|five|six|seven|eight) (?:[a-z]{1,12} )?(?:facts|things)\\b";
    private static final Pattern NOT_A_CLAIM = Pattern.compile(ONE_AS_A_PRONOUN + "|" + COUNT_OF_OWN_LINES);

    private Figures() {}

    /** The numbers of the claim that the evidence lacks, as written. Numbers in words are read in English only. */
    static List<String> missing(String claim, String evidence, boolean english) {
        String source = Spoken.plain(evidence);
        Set<BigDecimal> known = values(Numeral.in(source, english));
        known.addAll(values(Numeral.in(SPACED_GROUP.matcher(source).replaceAll(""), english)));
        String said = NOT_A_CLAIM.matcher(Spoken.plain(claim)).replaceAll(" ");
        List<String> asWritten = lacking(Numeral.in(said, english), known);
        List<String> regrouped = lacking(Numeral.in(SPACED_GROUP.matcher(said).replaceAll(""), english), known);
        return regrouped.isEmpty() ? regrouped : asWritten;
    }

    private static List<String> lacking(List<Numeral> figures, Set<BigDecimal> known) {
        return figures.stream()
                .filter(figure -> !known.contains(figure.value()))
                .map(Numeral::written)
                .distinct()
                .toList();
    }

    private static Set<BigDecimal> values(List<Numeral> figures) {
        Set<BigDecimal> values = new HashSet<>();
        for (int index = 0; index < figures.size(); index++) {
            Numeral figure = figures.get(index);
            values.add(figure.value());
            values.add(figure.digits().stripTrailingZeros());
            if (figure.power() == 0 && index + 1 < figures.size()) {
                // In "3 to 4 billion" the scale belongs to both.
                values.add(figure.scaledLike(figures.get(index + 1)));
            }
        }
        return values;
    }
}
