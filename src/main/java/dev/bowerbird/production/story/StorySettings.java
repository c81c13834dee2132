package dev.bowerbird.production.story;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Drawing;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A channel's {@code story} section. It counts from the next volume that begins. */
public record StorySettings(int episodes, long seed) {
    private static final int FEWEST_EPISODES = 3;
    private static final int MOST_EPISODES = Drawing.StoryTitle.MOST_EPISODES;
    private static final StorySettings DEFAULT = new StorySettings(6, 0);

    @RegisterForReflection
    record Entry(@Nullable Integer episodes, @Nullable Long seed) {}

    public StorySettings {
        if (episodes < FEWEST_EPISODES || episodes > MOST_EPISODES) {
            throw new BadInputException("The setting story.episodes is %d. Give a volume %d to %d episodes."
                    .formatted(episodes, FEWEST_EPISODES, MOST_EPISODES));
        }
    }

    static StorySettings read(Settings settings, Channel channel) {
        return settings.section(channel, Settings.Section.STORY, Entry.class)
                .map(entry -> new StorySettings(
                        Objects.requireNonNullElse(entry.episodes(), DEFAULT.episodes()),
                        Objects.requireNonNullElse(entry.seed(), DEFAULT.seed())))
                .orElse(DEFAULT);
    }
}
