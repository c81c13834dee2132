package dev.bowerbird.production.scenes;

import dev.bowerbird.item.Credit;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.library.Subject;
import dev.bowerbird.library.Terms;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A photo or clip that may be shown, with the words that say what it shows. */
public record Picture(MediaFile media, Credit credit) {
    /** Catalogue numbers in brackets, and small words that the index keeps. */
    private static final Pattern TITLE_NOISE =
            Pattern.compile("(?i)\\([^)]*\\)|\\b(?:from|over|under|near|above|about|after|during|its|our|my)\\b");

    /** The owner's subject, or else the file's name or its folder's. In order. */
    List<String> nameTerms() {
        return media.subject().isEmpty() ? Terms.of(name()) : termsOf(name());
    }

    String name() {
        return media.subject().isEmpty() ? Subject.ofPath(media.file()).text() : media.subject();
    }

    /** All that is known of what it shows. */
    String description() {
        return media.subject().isEmpty() && !credit.title().isBlank() ? name() + ": " + credit.title() : name();
    }

    /** The owner's subject, or else the title from credits.csv or the embedded caption. */
    Set<String> titleTerms() {
        return Set.copyOf(termsOf(media.subject().isEmpty() ? credit.title() : media.subject()));
    }

    private static List<String> termsOf(String title) {
        return Terms.of(TITLE_NOISE.matcher(title).replaceAll(" "));
    }
}
