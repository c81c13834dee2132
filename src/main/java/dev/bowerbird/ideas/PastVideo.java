package dev.bowerbird.ideas;

import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import org.jspecify.annotations.Nullable;

/**
 * A video that is on the channel, and how its audience took it.
 *
 * @param topic its title, without hashtags
 * @param rank the share of comparable videos that did worse, from 0 to 1; null while that is unknown
 * @param made null for a video that the studio adopted
 */
public record PastVideo(
        String topic, @Nullable Double rank, @Nullable Made made) {

    public record Made(Category category, Angle angle) {}
}
