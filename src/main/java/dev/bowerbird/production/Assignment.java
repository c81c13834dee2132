package dev.bowerbird.production;

import dev.bowerbird.core.Channel;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Lesson;
import dev.bowerbird.production.scenes.Picture;
import java.util.List;

/**
 * All that the writers of one item are given.
 *
 * @param steering the owner's point of view, or empty
 * @param pictures the library's photos and clips
 */
public record Assignment(
        Idea idea,
        Dossier dossier,
        Channel channel,
        String steering,
        Variant variant,
        long seed,
        List<Picture> pictures,
        List<Lesson> lessons) {

    public Assignment {
        pictures = List.copyOf(pictures);
        lessons = List.copyOf(lessons);
    }

    public Assignment(
            Idea idea,
            Dossier dossier,
            Channel channel,
            String steering,
            Variant variant,
            long seed,
            List<Picture> pictures) {
        this(idea, dossier, channel, steering, variant, seed, pictures, List.of());
    }
}
