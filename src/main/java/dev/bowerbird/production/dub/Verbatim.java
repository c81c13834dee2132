package dev.bowerbird.production.dub;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The parts of a description that a translation must leave as they are: addresses, handles and hashtags. */
public final class Verbatim {
    private static final Pattern PART =
            Pattern.compile("(?:https?://|(?<!\\S)[@#]|[\\w.+-]+@|\\b[\\w-]+\\.(?=[a-z]{2,}\\b))\\S*[\\p{L}\\p{N}/]");

    private Verbatim() {}

    /** Whether there is anything to translate besides them. */
    public static boolean leavesWords(String text) {
        return PART.matcher(text).replaceAll("").codePoints().anyMatch(Character::isLetter);
    }

    /** The first that the translation lacks. */
    static Optional<String> lost(String original, String translated) {
        return PART.matcher(original)
                .results()
                .map(MatchResult::group)
                .filter(part -> !translated.contains(part))
                .findFirst();
    }
}
