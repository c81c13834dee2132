package dev.bowerbird.signals;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.providers.web.Trust;
import dev.bowerbird.signals.text.PlainText;
import io.smallrye.mutiny.Uni;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;

/** A file or a web address that the owner named as a source. */
record Location(String typed, Path folder) {
    private static final int MOST_MEGABYTES = 20;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(15);

    /** Fit to show and store. */
    String name() {
        if (Addresses.isAddress(typed)) {
            return Addresses.parse(typed).map(Addresses::sourceName).orElse("at a malformed address");
        }
        // An address that lacks its scheme is taken for a file, and may still hold a key.
        return PlainText.topic(typed.replaceFirst("(?s)\\?.*", "").replaceFirst("^[^/]*:[^/]*@", ""));
    }

    Uni<Download> load(Fetcher fetcher) {
        if (Addresses.isAddress(typed)) {
            return fetcher.fetch(new Fetcher.Request(Addresses.typed(typed), Trust.OWNER, MOST_MEGABYTES, TIME_LIMIT));
        }
        return Workers.blocking(() -> Download.of(file(), MOST_MEGABYTES));
    }

    private Path file() {
        try {
            return typed.startsWith("~/")
                    ? Path.of(System.getProperty("user.home"), typed.substring(2))
                    : folder.resolve(typed);
        } catch (InvalidPathException e) {
            throw new BadInputException("it is neither a path nor a web address.", e);
        }
    }
}
