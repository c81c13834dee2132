package dev.bowerbird.studio.own;

import com.ibm.icu.util.ULocale;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Words;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.render.script.Languages;
import dev.bowerbird.render.script.Markup;
import dev.bowerbird.render.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a script as people type it: plain text or Markdown, in paragraphs or lines, with or without a title. */
public final class ScriptText {
    /** About three minutes of speech. */
    public static final int MOST_WORDS = 500;

    private static final int MOST_SCENES = 100;
    private static final int LONGEST_TITLE = 100;
    private static final int LONGEST_WORD = 100;

    /** A line that is this long and stops in mid-sentence was wrapped by an editor, not broken by its writer. */
    private static final int WRAPPED = 55;

    private static final int WRAPPED_BEFORE_LOWER_CASE = 30;

    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\h*\\n([\\w-]+:.*?)\\n---\\h*(?:\\n|\\z)");
    private static final Pattern FIELD = Pattern.compile("(?i)\\**(title|language|lang)\\**\\h*[:：]\\**\\h*(.+)");
    private static final Pattern HEADING = Pattern.compile("#{1,6}\\h+(.*?)[\\h#]*");
    private static final Pattern RULE = Pattern.compile("[-=_*~]{3,}");
    private static final Pattern ITEM = Pattern.compile("(?:[-*+•]|\\d{1,2}[.)])\\h+");
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?-->");
    private static final Pattern ENDS_A_SENTENCE = Pattern.compile(".*[.!?…:。！？؟।][\"'”’»)」*_]*");

    private final List<String> paragraphs = new ArrayList<>();
    private final List<String> headings = new ArrayList<>();
    private String title = "";
    private @Nullable String language;

    private ScriptText() {}

    /**
     * Throws {@link BadInputException} for a text that cannot be a script.
     *
     * @param named the language, if the owner named it beside the text
     */
    public static OwnScript read(String typed, @Nullable String named, Channel channel) {
        int words = Words.count(typed);
        if (words > 2 * MOST_WORDS) {
            throw tooLong(words);
        }
        ScriptText text = new ScriptText();
        String plain = typed.replace("\uFEFF", "").replaceAll("\\R", "\n").strip();
        text.take(text.afterFrontMatter(COMMENT.matcher(plain).replaceAll("").strip()));
        return text.script(named == null || named.isBlank() ? text.language : named, channel);
    }

    private List<String> afterFrontMatter(String text) {
        Matcher front = FRONT_MATTER.matcher(text);
        boolean found = front.find();
        if (found) {
            front.group(1).lines().forEach(this::takeField);
        }
        return text.substring(found ? front.end() : 0)
                .strip()
                .lines()
                .map(String::strip)
                .toList();
    }

    private boolean takeField(String line) {
        Matcher field = FIELD.matcher(line.strip());
        if (!field.matches()) {
            return false;
        }
        String value = field.group(2).strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (field.group(1).equalsIgnoreCase("title")) {
            title = Markup.strip(value);
        } else {
            language = value;
        }
        return true;
    }

    private void take(List<String> lines) {
        boolean runsOn = false;
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            String next = index + 1 < lines.size() ? lines.get(index + 1) : "";
            Matcher heading = HEADING.matcher(line);
            if (line.isEmpty() || RULE.matcher(line).matches() || (paragraphs.isEmpty() && takeField(line))) {
                runsOn = false;
            } else if (heading.matches() || next.matches("={3,}") || isBareTitle(index, lines)) {
                takeHeading(Markup.strip(heading.matches() ? heading.group(1) : line));
                runsOn = false;
            } else {
                takeWords(
                        Markup.strip(
                                ITEM.matcher(line).lookingAt()
                                        ? ITEM.matcher(line).replaceFirst("")
                                        : line),
                        runsOn);
                runsOn = isWrapped(line, next);
            }
        }
    }

    /** A first line that is no sentence and stands apart, above text that is written in sentences. */
    private boolean isBareTitle(int index, List<String> lines) {
        String line = lines.get(index);
        if (index > 0 || !title.isEmpty() || lines.size() < 3 || line.length() > LONGEST_TITLE) {
            return false;
        }
        boolean apart = lines.get(1).isEmpty() || RULE.matcher(lines.get(1)).matches();
        return apart
                && !ITEM.matcher(line).lookingAt()
                && !ENDS_A_SENTENCE.matcher(Markup.strip(line)).matches()
                && lines.stream().anyMatch(ENDS_A_SENTENCE.asMatchPredicate());
    }

    private void takeHeading(String heading) {
        if (title.isEmpty() && paragraphs.isEmpty()) {
            title = heading;
        } else if (!heading.equals(title)) {
            headings.add(heading);
        }
    }

    private void takeWords(String words, boolean runsOn) {
        if (runsOn && !paragraphs.isEmpty()) {
            paragraphs.add(SceneLines.joined(paragraphs.removeLast(), words));
        } else if (Words.count(words) > 0) {
            paragraphs.add(words);
        }
    }

    private static boolean isWrapped(String line, String next) {
        if (next.isEmpty()
                || ITEM.matcher(next).lookingAt()
                || ENDS_A_SENTENCE.matcher(line).matches()) {
            return false;
        }
        return line.length() >= (Character.isLowerCase(next.codePointAt(0)) ? WRAPPED_BEFORE_LOWER_CASE : WRAPPED);
    }

    private OwnScript script(@Nullable String named, Channel channel) {
        String all = String.join(" ", paragraphs);
        check(all);
        String tag = named == null ? likelyLanguage(all, channel) : Settings.language(named);
        List<String> lines = paragraphs.stream()
                .flatMap(paragraph -> SceneLines.of(paragraph, Locale.forLanguageTag(tag)).stream())
                .toList();
        if (lines.size() > MOST_SCENES) {
            throw new BadInputException("The script makes %d scenes, and the limit is %d. Join some of its lines."
                    .formatted(lines.size(), MOST_SCENES));
        }
        List<String> notes = new ArrayList<>();
        if (!headings.isEmpty()) {
            notes.add("These headings are not spoken: %s.".formatted(Excerpts.head(String.join(", ", headings), 200)));
        }
        boolean plainlyEnglish = tag.startsWith("en") && Lexicon.isEnglish(all);
        if (named == null && !plainlyEnglish && (tag.startsWith("en") || !tag.equals(channel.language()))) {
            notes.add("The script is spoken as %s. If it is not, begin it with a line such as \"Language: Polish\"."
                    .formatted(Locale.forLanguageTag(tag).getDisplayLanguage(Locale.ENGLISH)));
        }
        return new OwnScript(title, tag, lines, notes);
    }

    private void check(String all) {
        int words = Words.count(all);
        if (words == 0) {
            throw new BadInputException("The script has no words to speak. Write them below any title.");
        }
        if (words > MOST_WORDS) {
            throw tooLong(words);
        }
        if (title.length() > LONGEST_TITLE) {
            throw new BadInputException("The script's title has %d characters. Shorten it to YouTube's %d."
                    .formatted(title.length(), LONGEST_TITLE));
        }
        if (Script.words(all, Locale.ROOT).stream()
                .anyMatch(word -> word.shown().length() > LONGEST_WORD)) {
            throw new BadInputException(
                    "The script has a word of over %d characters. Break it up.".formatted(LONGEST_WORD));
        }
    }

    /** Many languages share a script, so the channel's is taken unless the text is plainly in another. */
    private static String likelyLanguage(String text, Channel channel) {
        Locale likely = Languages.likely(text);
        Locale usual = Locale.forLanguageTag(channel.language());
        if (likely.getLanguage().equals(usual.getLanguage())) {
            return channel.language();
        }
        boolean undecided = likely.getLanguage().equals("en")
                ? !Lexicon.isEnglish(text) && isInLatinLetters(usual)
                : !isInLatinLetters(likely) && Languages.couldBe(text, usual);
        return undecided ? channel.language() : likely.toLanguageTag();
    }

    private static boolean isInLatinLetters(Locale language) {
        return ULocale.addLikelySubtags(ULocale.forLocale(language)).getScript().equals("Latn");
    }

    private static BadInputException tooLong(int words) {
        return new BadInputException(
                "The script has %d words, and the limit is %d, which is about three minutes. Shorten or split it."
                        .formatted(words, MOST_WORDS));
    }
}
