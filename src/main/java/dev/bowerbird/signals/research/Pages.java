package dev.bowerbird.signals.research;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Credit;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.reading.Articles;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.text.PlainText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Turns a fetched page into a source that is cited by its title and its author or site. */
final class Pages {
    /** Less than this is a teaser, a cookie notice or a page that scripts fill in. */
    private static final int LEAST_CHARACTERS = 200;

    private static final int LONGEST_AUTHOR = 100;

    private Pages() {}

    /** Blocks. Throws {@link BadInputException} for a page that is not a document or has too little prose. */
    static Source source(Download download, URI address) throws IOException {
        String name = Addresses.pageName(address);
        String site = address.getHost().replaceFirst("^www\\.", "");
        String extension = extension(download, address.getPath().toLowerCase(Locale.ROOT));
        if (!extension.equals("pdf")) {
            download.limitParts('<', "tags");
            download.limitParts('\n', "lines");
        }
        if (!extension.equals("html")) {
            Charset charset = download.charset().orElse(StandardCharsets.UTF_8);
            return cited(Articles.ofBytes(download.bytes(), extension, charset, name), site);
        }
        Document page = Jsoup.parse(
                new ByteArrayInputStream(download.bytes()),
                download.charset().map(Charset::name).orElse(null),
                "");
        String author = Stream.of("meta[name=author]", "meta[name=citation_author]", "meta[property=og:site_name]")
                .flatMap(selector -> page.select(selector).stream())
                .map(meta -> PlainText.line(meta.attr("content")))
                .filter(text -> !text.isEmpty() && text.length() <= LONGEST_AUTHOR && !Addresses.isAddress(text))
                .findFirst()
                .orElse(site);
        return cited(Articles.ofPage(page, name), author);
    }

    private static Source cited(Article article, String author) {
        if (article.passages().stream()
                        .mapToInt(passage -> passage.text().length())
                        .sum()
                < LEAST_CHARACTERS) {
            throw new BadInputException("it has too little prose to write from. If it needs a browser or a login, "
                    + "save it into the library.");
        }
        String title = PlainText.topic(article.title());
        return new Source(
                new Article(article.file(), title, article.passages()),
                new Credit(article.file(), title, author, "", article.file(), Credit.Rights.CITED));
    }

    /** Servers call anything plain text or a stream of bytes, and then the address tells more. */
    private static String extension(Download download, String path) {
        String named = path.substring(path.lastIndexOf('.') + 1);
        return switch (download.mediaType()) {
            case "text/html", "application/xhtml+xml" -> "html";
            case "application/pdf", "application/x-pdf" -> "pdf";
            case "text/markdown", "text/x-markdown" -> "md";
            case "text/plain" -> named.matches("md|markdown") ? "md" : "txt";
            case "", "application/octet-stream", "binary/octet-stream" ->
                named.matches("pdf|md|markdown|txt") ? named : "html";
            default ->
                throw new BadInputException("it is %s, not HTML, PDF, text or Markdown. Give the address of an article."
                        .formatted(PlainText.topic(download.mediaType())));
        };
    }
}
