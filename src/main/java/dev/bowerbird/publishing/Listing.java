package dev.bowerbird.publishing;

import dev.bowerbird.item.Item;
import dev.bowerbird.publishing.youtube.Snippet;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.release.Description;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** An item's title and description, within YouTube's limits. */
record Listing(String title, String description) {
    private static final int LONGEST_TITLE = 100;
    private static final int MOST_DESCRIPTION_BYTES = 5000;

    /** A long description loses its sources' titles, then its footer, and never a name, licence or address. */
    static Listing of(Item item) {
        String brief = Description.brief(item);
        String description = Stream.of(Description.of(item), brief + Description.footer(item))
                .map(text -> allowed(text).strip())
                .filter(Listing::fits)
                .findFirst()
                .orElse(allowed(brief).strip());
        return new Listing(
                shortened(allowed(item.draft().title()).replaceAll("\\s+", " ").strip()), description);
    }

    /** Throws rather than leave out a credit that a licence asks for. */
    Snippet snippet(PublishingSettings settings, String language, String marker) {
        if (!fits(description)) {
            throw new YouTubeException(
                    YouTubeException.Kind.REFUSED,
                    "Its credits do not fit the %d bytes of a description. Shorten them, or use fewer pictures."
                            .formatted(MOST_DESCRIPTION_BYTES));
        }
        List<String> tags =
                Stream.concat(settings.tags().stream(), Stream.of(marker)).toList();
        return new Snippet(title, description, tags, settings.category(), language, language);
    }

    private static boolean fits(String description) {
        return description.getBytes(StandardCharsets.UTF_8).length <= MOST_DESCRIPTION_BYTES;
    }

    static String allowed(String text) {
        return text.replace('<', '‹').replace('>', '›').replaceAll("[\\p{Cc}&&[^\\n]]", " ");
    }

    static String shortened(String title) {
        if (title.length() <= LONGEST_TITLE) {
            return title;
        }
        int space = title.lastIndexOf(' ', LONGEST_TITLE - 1);
        int end = space > LONGEST_TITLE / 2 ? space : LONGEST_TITLE - 1;
        return title.substring(0, Character.isLowSurrogate(title.charAt(end)) ? end - 1 : end) + "…";
    }
}
