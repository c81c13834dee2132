package dev.bowerbird.publishing;

import dev.bowerbird.item.Item;
import java.time.Instant;

/**
 * An item whose present revision is out on YouTube, and is meant to stay there.
 *
 * @param since for one that the owner uploaded, when they linked it
 */
public record Aired(Item item, String videoId, Instant since, boolean byHand) {}
