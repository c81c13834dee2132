package dev.bowerbird.signals.wikipedia;

import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.signals.text.Keywords;
import dev.bowerbird.signals.text.PlainText;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;

/** Searches and reads one edition's articles. */
public record Encyclopedia(Wikimedia wikimedia, Edition edition) {
    private static final int HITS = 10;

    /**
     * An article that a search found.
     *
     * @param alias the redirect through which the search found it, or empty
     */
    public record Hit(String title, String alias, String snippet) {}

    /**
     * An article in full.
     *
     * @param title after any redirect
     * @param text plain, with headings between equals signs
     */
    public record Entry(String title, String text, boolean disambiguation) {}

    /** Best first. Only the topic's words are sent, so nothing in it acts as a search operator. */
    public Uni<List<Hit>> search(String topic) {
        String parameters = "list=search&srnamespace=0&srlimit=%d&srprop=%s&srsearch=%s"
                .formatted(
                        HITS, Addresses.encoded("snippet|redirecttitle"), Addresses.encoded(Keywords.essence(topic)));
        return wikimedia
                .query(edition, parameters)
                .map(query -> query.path("search")
                        .valueStream()
                        .map(hit -> new Hit(
                                PlainText.line(hit.path("title").asText()),
                                hit.path("redirecttitle").asText(),
                                PlainText.withoutMarkup(hit.path("snippet").asText())))
                        .toList());
    }

    public Uni<Optional<Entry>> read(String title) {
        String parameters = "prop=%s&explaintext=1&exsectionformat=wiki&ppprop=disambiguation&redirects=1&titles=%s"
                .formatted(Addresses.encoded("extracts|pageprops"), Addresses.encoded(title.replace('|', ' ')));
        return wikimedia
                .query(edition, parameters)
                .map(query -> query.path("pages")
                        .valueStream()
                        .filter(page -> page.path("ns").asInt() == 0 && page.hasNonNull("extract"))
                        .findFirst()
                        .map(page -> new Entry(
                                PlainText.line(page.path("title").asText()),
                                page.path("extract").asText(),
                                page.path("pageprops").has("disambiguation"))));
    }
}
