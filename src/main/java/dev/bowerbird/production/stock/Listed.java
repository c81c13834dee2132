package dev.bowerbird.production.stock;

import dev.bowerbird.item.Credit;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.signals.text.PlainText;
import java.util.Optional;

/**
 * A work that a collection lists under a licence that allows its use.
 *
 * @param page where people can see it, which also tells it from every other
 * @param file what its {@link Catalogue} needs to find the file; for most, the address
 */
public record Listed(MediaFile.Kind kind, Caption caption, String author, Licence licence, String page, String file) {
    /** Empty when it could not be credited as its licence asks, or is unfit to show. The author may hold HTML. */
    static Optional<Listed> of(
            MediaFile.Kind kind, Caption caption, String author, Licence licence, String page, String file) {
        String name = PlainText.topic(Caption.plain(author));
        boolean anonymous = name.isEmpty() || name.matches("(?i)(?:unknown|anonymous|no machine-readable)\\b.*");
        if (file.isBlank()
                || caption.title().isEmpty()
                || (anonymous && licence.needsAuthor())
                || Vocabulary.isUnfit(caption.text())) {
            return Optional.empty();
        }
        return Addresses.parse(page)
                .map(address -> new Listed(kind, caption, anonymous ? "" : name, licence, address.toString(), file));
    }

    public Credit credit() {
        return new Credit(page, caption.title(), author, licence.inFull(), page, Credit.Rights.CLEARED);
    }
}
