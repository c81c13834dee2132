package dev.bowerbird.operations.pruning;

import java.time.Duration;

/**
 * How long each kind of thing is kept.
 *
 * @param pictures posters, thumbnails and the collections' files, from when they were made
 * @param surveys embeddings and surveys of documents, which take longer to make again
 * @param media from when it was first found that no record names it
 */
public record Rule(Duration pictures, Duration surveys, Duration media) {
    /** Whatever is younger may be in the middle of being written, or of being recorded. */
    static final Duration IN_USE = Duration.ofHours(1);

    /** A render's folder does not change while it waits for its turn in a cluster. */
    static final Duration RENDERS = Duration.ofDays(1);

    /** From an item's last step. The judges' calibration reads the drafts that lost. */
    static final Duration DRAFTS = Duration.ofDays(90);

    /** For events, and for confirmations that were answered. */
    static final Duration EVENTS = Duration.ofDays(30);

    static final int MOST_EVENTS = 20_000;

    public static final Rule USUAL = new Rule(Duration.ofDays(30), Duration.ofDays(90), Duration.ofDays(7));

    /** For a disk that is full. */
    public static final Rule NOW = new Rule(IN_USE, IN_USE, Duration.ZERO);
}
