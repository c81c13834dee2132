package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;

/**
 * What makes an item another one's video in a second language.
 *
 * @param original the id of that item
 * @param language a BCP 47 tag
 */
@RegisterForReflection
public record Dub(String original, String language) {
    public static final String SIGNAL = "dub";

    /** Dubs are numbered from here on their original's date, far beyond any day's own slots. */
    public static final int FIRST_INDEX = 1001;

    /** In English, such as "Portuguese (Brazil)". */
    public String languageName() {
        return Locale.forLanguageTag(language).getDisplayName(Locale.ENGLISH);
    }
}
