package dev.bowerbird.production.story;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.ItemStore;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Optional;

/** Opens a channel's series from its canon and the database. Every method blocks. */
@Singleton
public class Stories {
    private final StudioFolder studio;
    private final Settings settings;
    private final ItemStore items;
    private final VolumeStore volumes;

    Stories(StudioFolder studio, Settings settings, ItemStore items, VolumeStore volumes) {
        this.studio = studio;
        this.settings = settings;
        this.items = items;
        this.volumes = volumes;
    }

    /** Throws {@link BadInputException} when there is no canon, or one that cannot be read. */
    public Series of(Channel channel) {
        Canon canon = CanonFile.read(file(channel));
        return new Series(
                canon,
                StorySettings.read(settings, channel),
                volumes.of(channel.id(), canon.key()).await().indefinitely(),
                items.ofCategory(channel.id(), Category.STORY).await().indefinitely());
    }

    /** Why the channel's series has stopped. Throws as {@link #of} does. */
    public Optional<String> stop(Channel channel) {
        return Optional.of(of(channel).next())
                .filter(Series.Next.Stopped.class::isInstance)
                .map(Series.Next::sentence);
    }

    /** Lets a stopped series go on. False when it had not stopped. */
    public boolean resume(Channel channel) {
        Series series = of(channel);
        if (!(series.next() instanceof Series.Next.Stopped stopped)) {
            return false;
        }
        volumes.excuse(channel.id(), series.canon().key(), stopped.afterVolume())
                .await()
                .indefinitely();
        return true;
    }

    /** The canon's path within the studio folder. */
    public String source(Channel channel) {
        return studio.root().relativize(file(channel)).toString();
    }

    /** Fixes its volume's arc, if this is the first episode of it to be written. */
    Episode open(Channel channel, Instalment place) {
        Series series = of(channel);
        if (!series.canon().key().equals(place.series())) {
            throw new WorkFailedException(
                    "The canon has another title now, so this episode's series is gone. Put the title back, or reject the episode.");
        }
        volumes.begin(channel.id(), place.series(), series.volume(place.volume()))
                .await()
                .indefinitely();
        return series.episode(source(channel), place);
    }

    private Path file(Channel channel) {
        return CanonFile.require(studio, channel);
    }
}
