package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds one thing that is measured against another: "Jupiter is more than 300 times more massive than Earth". */
final class Ratios {
    private static final String THING = "[\\p{L}][\\p{L}\\p{N}'-]*(?: [\\p{L}\\p{N}'-]+){0,5}?";
    private static final String NAME = "\\p{Lu}[\\p{L}-]*(?: \\p{Lu}[\\p{L}-]*){0,3}";
    private static final String IS = " (?:is|are|was|were) (?:actually |still |also )?";
    private static final String END = "(?=[,.;:—]| \\(|$| (?:and|but|so|that|which|because|yet)\\b)";
    private static final String OTHER = "(?<other>" + THING + ")" + END;
    private static final String MEASURE = "(?<measure>" + Dimension.WORDS + ")";
    private static final String THAN_ITS =
            " (?:(?:(?:greater|larger|higher) than|of) )?(?:that of |(?=" + THING + "'s" + END + "))" + OTHER;

    private static final List<Pattern> FORMS = Stream.of(
                    "^(?<one>" + THING + ")" + IS + Portion.RATIO + " (?:as " + MEASURE + " as|(?:more )?(?<more>"
                            + Dimension.WORDS + ")(?: in (?<in>" + Dimension.WORDS + "))? than) " + OTHER,
                    "^(?<one>" + THING + ")(?:" + IS + "| (?:has|have) )" + Portion.RATIO + " (?:of )?the " + MEASURE
                            + " of " + OTHER,
                    "(?:^|, |'s )an? (?<one>\\p{L}+) " + Portion.RATIO + " the " + MEASURE + " of " + OTHER,
                    "^(?<one>" + NAME + ") has an? " + MEASURE + " of [^;]{1,30}, " + Portion.RATIO
                            + " (?:the \\k<measure>|that) of " + OTHER,
                    "^[Tt]he " + MEASURE + " of (?<one>" + THING + ")" + IS + Portion.RATIO + THAN_ITS,
                    "(?:^|(?<=\\p{Ll} )(?=" + NAME + ", whose))(?<one>" + NAME + ")(?:'s?|, whose) " + MEASURE + IS
                            + Portion.RATIO + THAN_ITS)
            .map(Pattern::compile)
            .toList();

    /** A pronoun, a clause or a second comparison is no name. */
    private static final Pattern NO_NAME = Pattern.compile(
            "(?i)(?:it|its|they|their|he|she|that|those|ours?|us|usual|normal|before|average|expected|in|on|at|when|what|today)\\b.*"
                    + "|this|these|.*\\b(?:is|are|was|were|has|have|does|do|did|can|that|which|who|than|ones?|own)\\b.*");

    private Ratios() {}

    /** The sentence may be the source of a shortened line, which must then say the ratio and what it is measured against. */
    static Optional<Drawing> in(String sentence, String line) {
        String bare = Wording.bare(sentence);
        return FORMS.stream()
                .flatMap(form -> form.matcher(bare).results())
                .filter(match -> Wording.says(line, match.group("portion")))
                // A sentence may use the same number for two things.
                .filter(match -> Wording.says(line, match.group("other")))
                .flatMap(match -> comparison(match).stream())
                .findFirst();
    }

    private static Optional<Drawing> comparison(MatchResult match) {
        Portion portion = Portion.of(match);
        String one = match.group("one");
        String other = match.group("other").replaceFirst("'s$", "");
        // "38% larger" is a difference, where "38% as large" is a ratio.
        boolean difference = !portion.shown().endsWith("×")
                && (group(match, "more") != null || match.group().matches(".* (?:greater|larger|higher) than .*"));
        if (difference
                || NO_NAME.matcher(one).matches()
                || NO_NAME.matcher(other).matches()) {
            return Optional.empty();
        }
        String whole = portion.shown().endsWith("×") ? "1×" : portion.shown().endsWith("%") ? "100%" : "";
        List<Drawing.Amount> amounts = List.of(
                new Drawing.Amount(Wording.name(one), portion.value(), portion.shown()),
                new Drawing.Amount(Wording.name(other), 1, whole));
        return Stream.of("in", "more", "measure")
                .flatMap(name -> Dimension.of(group(match, name)).stream())
                .findFirst()
                .map(measure -> new Drawing.Comparison(amounts, measure.ofADisc(), label(measure, match)));
    }

    /** A price may be higher and a wait longer, so those words are not turned into height and length. */
    private static @Nullable String label(Dimension measure, MatchResult match) {
        boolean figurative = match.group().matches(".*\\b(?:high|long)(?:er)? (?:than|as) .*");
        return figurative ? null : measure.label();
    }

    private static @Nullable String group(MatchResult match, String name) {
        return match.namedGroups().containsKey(name) ? match.group(name) : null;
    }
}
