package dev.bowerbird.core;

import java.util.Locale;

/** What is asked of a BCP 47 tag. */
public final class LanguageTags {
    private LanguageTags() {}

    /** Of any region, such as "en-GB". */
    public static boolean isEnglish(String tag) {
        return Locale.forLanguageTag(tag).getLanguage().equals("en");
    }
}
