package dev.bowerbird.judging.claims.rules;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be said against a claim without a model, by its numbers, units, dates, names and negations. */
public final class ClaimRules {
    private ClaimRules() {}

    /** The one thing that the claim changed in a sentence that it otherwise repeats. */
    public static Optional<String> slip(String claim, String sentence) {
        return NearCopy.slip(claim, sentence);
    }

    /** The figures and dates of the claim that the source does not give, as the claim writes them. */
    public static List<String> missingAmounts(String claim, String source) {
        List<Amount> given = Amounts.inEveryReading(source);
        return Amounts.in(claim).stream()
                .filter(claimed -> claimed.sense() != Amount.Sense.COUNTED)
                .filter(claimed -> given.stream().noneMatch(amount -> amount.bearsOut(claimed)))
                .map(Amount::written)
                .distinct()
                .toList();
    }

    /** The model cannot convert or round, so a figure that the rules accept is put as the source puts it. */
    public static String inTheSourcesFigures(String claim, String source) {
        List<Amount> given = Amounts.inEveryReading(source);
        String restated = claim;
        for (Amount claimed : Amounts.in(claim)) {
            List<Amount> matching =
                    given.stream().filter(amount -> amount.bearsOut(claimed)).toList();
            boolean measured = claimed.sense() == Amount.Sense.PLAIN || claimed.sense() == Amount.Sense.ABOUT;
            if (measured
                    && !matching.isEmpty()
                    && matching.stream().noneMatch(amount -> amount.value() == claimed.value())) {
                restated = restated.replaceFirst(
                        "(?iu)(?<![\\d.,])" + Pattern.quote(claimed.written()) + "(?!\\d)",
                        Matcher.quoteReplacement(matching.getFirst().written()));
            }
        }
        return restated;
    }

    public static List<String> missingNames(String claim, String source) {
        return Names.missing(claim, source);
    }
}
