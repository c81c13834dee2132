package dev.bowerbird.render.script;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Removes what is neither said nor shown: Markdown and its HTML, reference marks, emoji, and all of an address but its host. A Markdown
 * parser would not do, because backslashes, brackets and lone asterisks must stay as typed.
 */
public final class Markup {
    private record Rule(Pattern pattern, String replacement) {
        Rule(String regex, String replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    private static final String EMOJI =
            "[\\p{IsExtended_Pictographic}\\p{IsEmoji_Modifier}\\x{1F1E6}-\\x{1F1FF}&&[^©®™]]\\x{200D}?";
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{2,8};");

    private static final List<Rule> RULES = List.of(
            new Rule("(?m)^\\h*(?:#{1,6}|[-*+•]|>(?! ?\\d))\\h+", ""),
            new Rule("(?m)^\\h*(?:[-*_=]{3,}|```\\w*)\\h*$", ""),
            new Rule("(?i)</?(?:br|p)\\s*/?>", " "),
            new Rule("(?i)</?(?:b|i|u|em|strong|code|sub|sup)>", ""),
            new Rule("!\\[[^\\[\\]]*]\\([^()]*\\)", ""),
            new Rule("\\[([^\\[\\]]+)]\\((?:[^()\\s]|\\([^()\\s]*\\))*\\)", "$1"),
            new Rule("\\[\\[([^\\[\\]]*)]]", "$1"),
            new Rule(" ?\\[(?:\\^\\w+|\\d{1,3}(?:[,–-] ?\\d{1,3})*|citation needed|note \\d+)]", ""),
            new Rule(
                    "(?i)<?\\b(?:https?://(?:www\\.)?|www\\.)([\\w-]+(?:\\.[\\w-]+)*+)"
                            + "(?:[/:?#][!-~]*[\\w/=#%&-]|/)?>?",
                    "$1"),
            new Rule("(?<![\\w*])(\\*{1,3})(?=[^\\s*])([^*]*[^\\s*])\\1(?!\\d)", "$2"),
            new Rule("(?<!\\w)(_{1,3})(?=[^\\s_])([^_]*[^\\s_])\\1(?!\\w)", "$2"),
            new Rule("\\*{2,}|~~|`", ""),
            new Rule("[\\x{FE0E}\\x{FE0F}\\x{20E3}\\x{FEFF}\\x{AD}\\x{200B}\\x{E0020}-\\x{E007F}]", ""),
            new Rule("\\h*+(?:" + EMOJI + "\\h*+)++(?=[.,;:!?])", ""),
            new Rule(EMOJI, " "),
            new Rule("[\\p{Z}\\p{Cc}]+", " "));

    private Markup() {}

    public static String strip(String line) {
        String unescaped = ENTITY.matcher(line)
                .replaceAll(entity -> Matcher.quoteReplacement(Parser.unescapeEntities(entity.group(), true)));
        String text = Normalizer.normalize(unescaped, Normalizer.Form.NFC);
        for (Rule rule : RULES) {
            text = rule.pattern.matcher(text).replaceAll(rule.replacement);
        }
        return text.strip();
    }
}
