package dev.bowerbird.signals.feed;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.text.PlainText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads RSS 0.9 to 2.0 and Atom. Real feeds are often not well-formed, so this uses jsoup's forgiving XML parser, which
 * also never reads a DTD or expands an entity that a document declares.
 */
final class FeedFile {
    private static final int MOST_ENTRIES = 5000;
    private static final int DEEPEST = 100;
    private static final Set<String> ROOTS = Set.of("rss", "feed", "rdf");
    private static final Set<String> ENTRIES = Set.of("item", "entry");
    private static final List<String> DATES = List.of(
            "pubdate",
            "published",
            "issued",
            "dc:date",
            "dcterms:issued",
            "updated",
            "atom:updated",
            "a10:updated",
            "modified",
            "created",
            "dcterms:modified",
            "prism:publicationdate",
            "date");
    private static final List<String> TITLES = List.of("title", "dc:title", "media:title", "itunes:title");
    private static final List<String> SUMMARIES = List.of(
            "description",
            "summary",
            "content:encoded",
            "content",
            "dc:description",
            "itunes:summary",
            "media:description");

    private final @Nullable URI home;

    private FeedFile(@Nullable URI home) {
        this.home = home;
    }

    static List<FeedEntry> read(Download file) throws IOException {
        file.limitParts('<', "tags");
        Document document = Jsoup.parse(
                afterBlankLines(file.bytes()),
                file.charset().map(Charset::name).orElse(null),
                "",
                Parser.xmlParser().setMaxDepth(DEEPEST));
        Element root = document.stream()
                .filter(element ->
                        ROOTS.contains(localName(element)) || localName(element).equals("html"))
                .findFirst()
                .filter(element -> ROOTS.contains(localName(element)))
                .or(() -> document.children().stream().filter(FeedFile::isEntry).findFirst())
                .orElseThrow(() -> new BadInputException(whyNoFeed(document)));
        FeedFile feed = new FeedFile(file.address() != null ? file.address() : siteOf(root));
        List<Element> entries = root.stream().filter(FeedFile::isEntry).toList();
        if (entries.size() > MOST_ENTRIES) {
            throw new BadInputException("it has %d entries, over the limit of %d. Use a shorter feed."
                    .formatted(entries.size(), MOST_ENTRIES));
        }
        return entries.stream().map(feed::entry).toList();
    }

    /** The declaration that names the encoding counts only at the very start. */
    private static InputStream afterBlankLines(byte[] bytes) {
        int start = 0;
        while (start < bytes.length && Character.isWhitespace(bytes[start])) {
            start++;
        }
        return new ByteArrayInputStream(bytes, start, bytes.length - start);
    }

    private static String whyNoFeed(Document document) {
        if (document.selectFirst("html") != null) {
            return "it is a web page, not an RSS or Atom feed. Look on the page for the address of its feed.";
        }
        if (document.wholeText().contains("BEGIN:VCALENDAR")) {
            return "it is a calendar, not an RSS or Atom feed. Give it as a calendar.";
        }
        return "it is not an RSS or Atom feed. Check that it is the right file or address.";
    }

    /** A saved feed has no address, so its relative links are read from the site that it names. */
    private static @Nullable URI siteOf(Element root) {
        Element channel = children(root, "channel").findFirst().orElse(root);
        return children(channel, "link")
                .flatMap(link -> Addresses.parse(target(link)).stream())
                .findFirst()
                .orElse(null);
    }

    private FeedEntry entry(Element entry) {
        // YouTube keeps the description in a group.
        String summary = text(entry, SUMMARIES)
                .or(() -> children(entry, "media:group").findFirst().flatMap(group -> text(group, SUMMARIES)))
                .orElse("");
        return new FeedEntry(
                values(entry, List.of("guid", "id")).findFirst().orElse(""),
                PlainText.topic(text(entry, TITLES).orElse(summary)),
                PlainText.summary(summary),
                link(entry).orElse(null),
                values(entry, DATES)
                        .flatMap(date -> FeedDates.parse(date).stream())
                        .findFirst()
                        .orElse(null));
    }

    private Optional<URI> link(Element entry) {
        Stream<URI> links = Stream.of("feedburner:origlink", "link", "atom:link")
                .flatMap(name -> children(entry, name))
                .filter(link -> !link.hasAttr("rel") || link.attr("rel").equalsIgnoreCase("alternate"))
                .filter(link -> !target(link).isBlank())
                .flatMap(link -> Addresses.resolve(baseOf(link), target(link)).stream());
        Stream<URI> permalinks = children(entry, "guid")
                .filter(guid -> !guid.attr("isPermaLink").equalsIgnoreCase("false"))
                .flatMap(guid -> Addresses.parse(guid.text()).stream());
        return Stream.concat(links, permalinks).findFirst();
    }

    private @Nullable URI baseOf(Element element) {
        Element parent = element.parent();
        URI outer = parent == null ? home : baseOf(parent);
        return element.hasAttr("xml:base")
                ? Addresses.resolve(outer, element.attr("xml:base")).orElse(outer)
                : outer;
    }

    private static String target(Element link) {
        return link.hasAttr("href") ? link.attr("href") : link.ownText();
    }

    private static Optional<String> text(Element parent, List<String> names) {
        return names.stream()
                .flatMap(name -> children(parent, name))
                .map(element -> element.childrenSize() > 0 ? element.html() : element.wholeText())
                .map(text -> PlainText.line(PlainText.withoutMarkup(text)))
                .filter(text -> !text.isEmpty())
                .findFirst();
    }

    private static Stream<String> values(Element parent, List<String> names) {
        return names.stream().flatMap(name -> children(parent, name)).map(Element::ownText);
    }

    /** A name without a prefix stands for the parent's own vocabulary, whatever prefix the feed gives that. */
    private static Stream<Element> children(Element parent, String name) {
        String prefix = parent.normalName().substring(0, parent.normalName().indexOf(':') + 1);
        return parent.children().stream().filter(child -> child.nameIs(name) || child.nameIs(prefix + name));
    }

    private static boolean isEntry(Element element) {
        return ENTRIES.contains(localName(element))
                && element.parents().stream().noneMatch(FeedFile::isText);
    }

    private static boolean isText(Element element) {
        return SUMMARIES.contains(element.normalName());
    }

    private static String localName(Element element) {
        return element.normalName().substring(element.normalName().indexOf(':') + 1);
    }
}
