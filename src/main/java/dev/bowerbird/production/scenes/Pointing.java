package dev.bowerbird.production.scenes;

import dev.bowerbird.item.Overlay;
import dev.bowerbird.library.Terms;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Chooses the callouts for one video's pictures. It names only what the line says and the picture is known to show. */
final class Pointing {
    private static final int LONGEST_NAME = 40;

    private final Set<Picture> introduced = new HashSet<>();

    /** The owner's marks, or else the picture's subject, which is named only once. */
    List<Overlay> at(Picture picture, String line) {
        List<Overlay> marked = picture.media().marks().stream()
                .flatMap(
                        mark -> said(mark.label(), line)
                                .<Overlay>map(words -> new Overlay.Callout(mark.label(), mark.at(), words))
                                .stream())
                .limit(Overlay.Callout.MOST)
                .toList();
        if (!marked.isEmpty() || picture.name().length() > LONGEST_NAME) {
            return marked;
        }
        return said(picture.name(), line)
                // A planet's moons are not the Moon, and soil is not Earth.
                .filter(words -> !Terms.of(words).stream().allMatch(Worlds::isWorld)
                        || !Worlds.namedIn(words).isEmpty())
                .filter(_ -> introduced.add(picture))
                .<Overlay>map(words -> new Overlay.Callout(
                        words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1), null, words))
                .stream()
                .toList();
    }

    /** The name as the line has it, which may be in the plural. */
    private static Optional<String> said(String name, String line) {
        String bare = name.replaceFirst("(?i)^(?:the|an?) ", "").replace('’', '\'');
        Pattern words =
                Pattern.compile("(?iu)(?<![\\p{L}\\p{N}-])" + Pattern.quote(bare) + "(?:e?s)?(?![\\p{L}\\p{N}-])");
        return bare.isBlank()
                ? Optional.empty()
                : words.matcher(line.replace('’', '\''))
                        .results()
                        .map(MatchResult::group)
                        .findFirst();
    }
}
