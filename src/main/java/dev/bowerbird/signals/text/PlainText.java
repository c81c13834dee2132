package dev.bowerbird.signals.text;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;

/** Makes clean single lines of text from outside. */
public final class PlainText {
    private static final int LONGEST_TOPIC = 160;
    private static final int LONGEST_SUMMARY = 500;

    /** No more than this of a text is looked at, so a huge one costs no more than a long one. */
    private static final int LONGEST_MARKUP = 20_000;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\u0085]+");
    /** Joiners stay: Persian, Indic scripts and emoji need them. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\uFFFC&&[^\\s\\u200C\\u200D]]");

    private static final String COMMON_TAGS =
            "a|b|i|u|p|em|strong|span|div|br|hr|img|sub|sup|font|small|code|cite|h\\d|li";
    private static final Pattern TAG =
            Pattern.compile("(?i)</[a-z][\\w:]*>|<(?:br|hr|p) ?/?>|<(?:" + COMMON_TAGS + ")\\s+[\\w-]+=|<!--");
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");
    private static final Pattern CDATA = Pattern.compile("<!\\[CDATA\\[|]]>");

    /** As HTML reads them, these are the quotes and dashes that Windows puts into Latin-1 text. */
    private static final Pattern C1_CONTROL = Pattern.compile("[\\x80-\\x9F]");

    private static final Pattern TAG_OR_EMOJI = Pattern.compile(
            "(?<!\\S)[#@]\\p{L}\\S*|[\\p{IsExtended_Pictographic}\\p{IsEmoji_Modifier}\\uFE0F]\\u200D?");

    private PlainText() {}

    /** What a video's title says, without its hashtags, handles and emoji. */
    public static String subject(String title) {
        return topic(TAG_OR_EMOJI.matcher(title).replaceAll(" "));
    }

    public static String topic(String text) {
        return shortened(text, LONGEST_TOPIC);
    }

    /** A topic that ends in the remark, however much of the text must give way. */
    public static String topic(String text, String remark) {
        String ending = " (" + remark + ")";
        return shortened(text, LONGEST_TOPIC - ending.length()) + ending;
    }

    public static String summary(String text) {
        return shortened(text, LONGEST_SUMMARY);
    }

    /**
     * The words of a text that may hold HTML. Publishers escape once too often or not at all, whatever they declare, so
     * the text itself decides: "List&lt;String&gt;" keeps its brackets, and a pair of tags goes.
     */
    public static String withoutMarkup(String text) {
        String plain = C1_CONTROL
                .matcher(CDATA.matcher(head(text)).replaceAll(""))
                .replaceAll(found -> "&#" + (int) found.group().charAt(0) + ";");
        for (int layer = 0; layer < 3; layer++) {
            plain = TAG.matcher(plain).find()
                    ? Jsoup.parseBodyFragment(plain).text()
                    : ENTITY.matcher(plain)
                            .replaceAll(
                                    found -> Matcher.quoteReplacement(Parser.unescapeEntities(found.group(), true)));
        }
        return plain;
    }

    public static String line(String text) {
        String visible = INVISIBLE.matcher(head(text)).replaceAll("");
        return Normalizer.normalize(SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** Whether some bytes of it were not in the encoding that they were read in. */
    public static boolean isGarbled(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    private static String shortened(String text, int longest) {
        String line = line(text);
        if (line.length() <= longest) {
            return line;
        }
        int space = line.lastIndexOf(' ', longest - 1);
        return line(line.substring(0, space > longest / 2 ? space : longest - 1)) + "…";
    }

    private static String head(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_MARKUP));
    }
}
