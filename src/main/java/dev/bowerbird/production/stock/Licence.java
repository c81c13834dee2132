package dev.bowerbird.production.stock;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Terms under which a stranger's work may go into a video that is sold or earns money. Share-alike is left out, as it
 * would bind the whole video.
 *
 * @param deed where the terms can be read, or empty
 */
public record Licence(String name, String deed, boolean needsAuthor) {
    static final Licence PUBLIC_DOMAIN = new Licence("Public domain", "", false);
    static final Licence PEXELS = new Licence("Pexels licence", "https://www.pexels.com/license/", false);

    private static final Pattern ATTRIBUTION = Pattern.compile("cc by ([1-4]\\.[05])(?: (?!sa|nc|nd)([a-z]{2,3}))?");

    /** From a collection's code or short name, such as "cc-by-4.0". Empty for all that is not known to allow the use. */
    static Optional<Licence> named(String code) {
        String text =
                code.toLowerCase(Locale.ROOT).replaceAll("[\\p{Pd}_\\s]+", " ").strip();
        if (text.matches("pd|public domain|pdm(?: 1\\.0)?")) {
            return Optional.of(PUBLIC_DOMAIN);
        }
        if (text.matches("cc0(?: 1\\.0)?|cc zero")) {
            return Optional.of(new Licence("CC0", "", false));
        }
        Matcher by = ATTRIBUTION.matcher(text);
        if (!by.matches()) {
            return Optional.empty();
        }
        String port = by.group(2) == null ? "" : by.group(2) + "/";
        String deed = "https://creativecommons.org/licenses/by/%s/%s".formatted(by.group(1), port);
        return Optional.of(new Licence(text.toUpperCase(Locale.ROOT), deed, true));
    }

    /** An attribution licence asks for a link to its terms, and a word that the work was changed. */
    String inFull() {
        return needsAuthor ? "%s (%s), edited".formatted(name, deed) : name;
    }
}
