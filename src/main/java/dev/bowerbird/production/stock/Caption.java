package dev.bowerbird.production.stock;

import dev.bowerbird.signals.text.PlainText;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a collection says that a work shows, as plain text.
 *
 * @param about the start of its description, or its tags
 */
public record Caption(String title, String about) {
    private static final int LONGEST_ABOUT = 160;

    private static final Pattern FILE_NAME = Pattern.compile("(?i)^File:|\\.(?:jpe?g|png|tiff?|webp|gif)$");

    /** Such as "PIA18033", "iss042e012345" or "(51234567890)". "M87" and "67P" are names. */
    private static final Pattern SHELF_MARK = Pattern.compile("\\(?(?<![\\w-])(?=[\\w-]{6})[\\w-]*\\d{4}[\\w-]*\\)?");

    private static final Pattern PARTING = Pattern.compile(
            "(?i)[,:;(]| [-–—] |\\b(?:of|in|on|at|from|over|under|near|above|with|by|after|before|off|through|around)\\b");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\p{Ll}{3}[.!?])\\s.*");

    /** From a collection's own fields, which may hold HTML. */
    static Caption of(String title, String description) {
        String name = FILE_NAME.matcher(plain(title)).replaceAll("").replace('_', ' ');
        String about = SENTENCE_END.matcher(plain(description)).replaceFirst("");
        String opening = about.length() <= LONGEST_ABOUT
                ? about
                : about.substring(0, LONGEST_ABOUT).replaceFirst("\\s\\S*$", "");
        Caption caption = new Caption(
                PlainText.topic(SHELF_MARK.matcher(name).replaceAll(" ").replaceAll("^[\\s-]+|[\\s-]+$", "")), opening);
        return caption.titleTerms().isEmpty() ? new Caption(opening, "") : caption;
    }

    static String plain(String html) {
        return PlainText.line(PlainText.withoutMarkup(html));
    }

    String text() {
        return about.isEmpty() || about.equalsIgnoreCase(title) ? title : title + ". " + about;
    }

    List<String> titleTerms() {
        return telling(title);
    }

    /** What the title puts first: the "dust devil" of "Aerial view of a dust devil on Mars". */
    List<String> lead() {
        return PARTING.splitAsStream(title)
                .map(Caption::telling)
                .filter(terms -> !terms.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<String> telling(String text) {
        return Vocabulary.terms(text).stream()
                .filter(term -> !Vocabulary.CATALOGUE.contains(term) && !term.matches("\\d{4}|\\d+th|\\p{L}"))
                .toList();
    }
}
