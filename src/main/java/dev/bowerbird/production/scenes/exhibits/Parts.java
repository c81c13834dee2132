package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds a share of a whole: "over 60% of Norway's population". */
final class Parts {
    private static final Pattern SHARE = Pattern.compile(Portion.SHARE + " (?=of |the |all )");
    private static final int MOST_WORDS = 11;

    /** After these, the figure is a margin, a change or a rank. */
    private static final Pattern NOT_A_SHARE_BEFORE = Pattern.compile(
            "(?i).*\\b(?:within|first|second|third|last|latter|other|final|early|later|top|bottom|\\w+ern|upper|lower|front|back|the|one|this|that|each|either|in|from|equivalent to|equal to|equals) $");

    /** A share of these is a ratio of two things, or a stretch of the way. */
    private static final Pattern NOT_A_WHOLE = Pattern.compile(
            "(?i)(?:of )?(?:an? .*|that\\b.*|.*'s|.*\\b(?:way|value|price|cost|rate|amount|century|year|day|hour)|(?:the|its) "
                    + Dimension.WORDS
                    + "(?<!population|area|mass|volume|weight).*|the \\w+ of (?:the )?(?-i:Earth|Sun|Moon))");

    private Parts() {}

    static Optional<Drawing> in(String line) {
        String sentence = Wording.plain(line);
        List<MatchResult> shares = SHARE.matcher(sentence).results().toList();
        if (shares.size() != 1
                || NOT_A_SHARE_BEFORE
                        .matcher(sentence.substring(0, shares.getFirst().start()))
                        .matches()) {
            return Optional.empty();
        }
        MatchResult share = shares.getFirst();
        Portion portion = Portion.of(share);
        int start = share.end() + (sentence.startsWith("of ", share.end()) ? 3 : 0);
        String whole = Wording.nounsFrom(sentence, start);
        String rest = sentence.substring(share.end())
                .split("[,;:—(] ?(?!\\d)|[.!]$| (?=but |while |so )", -1)[0]
                .strip();
        boolean cutShort = sentence.substring(start + whole.length())
                .matches("(?:'s| (?:aged|who|that|with|under|over|between|in|on|from|\\w+ed|\\w+en|\\w+ing)\\b).*");
        boolean brief = rest.split(" ", -1).length <= MOST_WORDS && !rest.matches(".*(?:%|percent).*");
        if (portion.value() >= 1
                || portion.shown().startsWith("within")
                || NOT_A_WHOLE.matcher(whole).matches()
                || rest.matches("of \\S+'s")
                || (!brief && (whole.isEmpty() || cutShort))) {
            return Optional.empty();
        }
        String name = brief ? rest : sentence.substring(share.end(), start) + whole;
        return Optional.of(
                new Drawing.Shares(List.of(new Drawing.Amount(name, 100 * portion.value(), portion.shown())), null));
    }
}
