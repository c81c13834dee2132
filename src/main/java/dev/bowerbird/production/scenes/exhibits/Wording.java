package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.production.explainer.language.Tagger;
import dev.bowerbird.production.explainer.language.Token;
import java.util.Locale;
import java.util.regex.Pattern;

/** The words on which it depends whether a figure may be drawn, and what it is called. */
public final class Wording {
    private static final String ROUGHLY =
            "about|around|roughly|nearly|almost|approximately|some|perhaps|possibly|probably|an estimated";
    private static final String BOUND =
            "(?:no |not )?(?:more|less|fewer|greater|larger|smaller|higher|lower|longer) than|over|under|above|below"
                    + "|up to|at least|at most|as (?:much|many|long|high|low|little|few) as|within|close to|upwards of|in excess of|an average of";

    /** What softens or bounds the number that follows it. */
    public static final String HEDGE =
            "(?i:(?:(?:sometimes|often|usually|typically) )?(?:(?:only|just|barely|well|slightly|a little|a bit|perhaps|possibly|probably) )?(?:(?:"
                    + BOUND + ")(?: (?:" + ROUGHLY + "))?|" + ROUGHLY
                    + ")|only|just|barely|sometimes|often|usually|typically)";

    /** A figure in such a sentence is denied, supposed or foretold, and a drawing would state it as a fact. */
    private static final Pattern DOUBT = Pattern.compile(
            "(?i)\\b(?:(?:not|no)(?! (?:more|less|fewer) than| until)|never|cannot|\\w+n['’]t"
                    + "|if|unless|would|could|might|(?-i:may)|will|should|suppose|imagine|whether|myth|legend|claim(?:s|ed)|thought|believed?|said"
                    + "|forecasts?|projected|predict\\w*|expected|planned|targets?|goals?|threshold|must|aims?|alleged(?:ly)|supposed(?:ly)?|reportedly|wrongly|falsely|according to)\\b|\\?");

    private static final Pattern LEAD_IN = Pattern.compile(
            "^(?:(?:A look at|A word on) [^.]{1,60}\\. |[^:,.\\d]{1,50}: )?(?:(?:But|Yet|And|So|Although|Though|While|Then|Next|Lastly|Finally|Last of all|However|In fact|Also|Meanwhile)\\b,? )?");

    private static final Pattern POINTS_BACK = Pattern.compile(
            "(?i)(?:it|its|they|their|he|his|she|her|this|that|these|those|there|such|both|each|one|the (?:other|latter|former|same))\\b.*");

    private static final Tagger TAGGER = new Tagger();

    private Wording() {}

    static boolean inDoubt(String sentence) {
        return DOUBT.matcher(sentence).find();
    }

    /** Without the words that only tie it to the line before. */
    static String bare(String sentence) {
        return LEAD_IN.matcher(plain(sentence)).replaceFirst("");
    }

    static String plain(String text) {
        return text.replace('’', '\'').replaceAll("\\h+", " ");
    }

    /** Whether it starts with a word that means nothing without what came before. */
    static boolean pointsBack(String text) {
        return POINTS_BACK.matcher(text).matches();
    }

    static String capitalised(String text) {
        return text.matches("\\p{Ll}\\p{Lu}.*|")
                ? text
                : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** As a label, without its article. */
    static String name(String phrase) {
        return capitalised(phrase.strip().replaceFirst("(?i)^(?:the|an?) ", ""));
    }

    /** Whole words, whatever their case. */
    static boolean says(String text, String phrase) {
        return !phrase.isBlank()
                && Pattern.compile("(?iu)(?<![\\p{L}\\p{N}]|\\d[.,])" + Pattern.quote(plain(phrase))
                                + "(?![\\p{L}\\p{N}]|[.,]\\d)")
                        .matcher(plain(text))
                        .find();
    }

    /** The noun phrase that starts at that place in the sentence, or nothing. */
    static String nounsFrom(String sentence, int start) {
        int end = start;
        int at = 0;
        for (Token token : TAGGER.tag(sentence).tokens()) {
            int from = sentence.indexOf(token.text(), at);
            at = from + token.text().length();
            if (from < start) {
                continue;
            }
            boolean opens = end == start || sentence.startsWith(" of ", end);
            if (token.isNoun()) {
                end = at;
            } else if (!token.is("'s")
                    && !token.is("of")
                    && !token.tagged("ADJ")
                    && !(opens && token.tagged("DET", "PRON", "NUM"))) {
                break;
            }
        }
        return sentence.substring(start, end);
    }

    /** The nouns and adjectives that end at that place in the sentence, or nothing. */
    static String nounsUpTo(String sentence, int end) {
        int start = -1;
        int at = 0;
        for (Token token : TAGGER.tag(sentence).tokens()) {
            int from = sentence.indexOf(token.text(), at);
            at = from + token.text().length();
            if (at > end) {
                break;
            }
            start = !token.isNoun() && !token.tagged("ADJ") ? -1 : start < 0 ? from : start;
        }
        return start < 0 ? "" : sentence.substring(start, end);
    }
}
