package dev.bowerbird.library.reading;

import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Collects what a reader finds, in order, and keeps the prose: no captions, reference lists or repeats. */
final class Outline {
    private static final int MOST_TABLES = 50;
    private static final int NOT_SKIPPING = Integer.MAX_VALUE;
    private static final Pattern BACK_MATTER = Pattern.compile(
            "(?i)(references?|(foot|end)notes|notes and references|citations|sources|bibliography|works cited"
                    + "|see also|external links|(for )?further (reading|exploration)|(table of )?contents|index"
                    + "|acknowledge?ments|related (posts|articles|stories)|comments|leave a (comment|reply)):?");
    private static final Pattern CAPTION = Pattern.compile(
            "(?i)(fig(ure|\\.)?|table|plate) \\d[\\d.]*+(:|\\s[-–—]|(?<=\\.) | (?-i:\\p{Lu}))|(photo|image)?\\s?credits?:");
    private static final Pattern SECTION_NUMBER = Pattern.compile("^\\d{1,2}(\\.\\d{1,2}){0,4}\\.?\\s+(?=\\p{Lu})");

    private final Map<String, Passage> passages = new LinkedHashMap<>();
    private final List<Table> tables = new ArrayList<>();
    private String title = "";
    private String heading = "";
    private int skippingBelow = NOT_SKIPPING;

    /** The first title offered is kept. */
    void offerTitle(String text) {
        if (title.isEmpty()) {
            title = Prose.clean(text);
        }
    }

    /** @param level 1 for the outermost */
    void heading(int level, String raw) {
        String text = SECTION_NUMBER.matcher(Prose.clean(raw)).replaceFirst("");
        if (text.isEmpty() || level > skippingBelow) {
            return;
        }
        heading = text;
        skippingBelow = BACK_MATTER.matcher(text).matches() ? level : NOT_SKIPPING;
    }

    void paragraph(String raw) {
        String text = Prose.clean(raw);
        if (skippingBelow == NOT_SKIPPING
                && Prose.isProse(text)
                && !CAPTION.matcher(text).lookingAt()) {
            Passage passage = Passage.of(heading, text);
            passages.putIfAbsent(passage.id(), passage);
        }
    }

    void table(String caption, List<String> headers, List<List<String>> rows) {
        if (skippingBelow == NOT_SKIPPING && tables.size() < MOST_TABLES) {
            tables.add(new Table(heading, caption, headers, rows));
        }
    }

    List<Table> tables() {
        return List.copyOf(tables);
    }

    boolean isEmpty() {
        return passages.isEmpty();
    }

    Optional<String> title() {
        return title.isEmpty() ? Optional.empty() : Optional.of(title);
    }

    List<Passage> passages() {
        return List.copyOf(passages.values());
    }
}
