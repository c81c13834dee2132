package dev.bowerbird.setup.channel;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.core.RefusedException;
import jakarta.inject.Singleton;
import java.io.IOException;

/** Changes a channel's budget of videos in {@code studio.yaml}, and nothing else. */
@Singleton
public final class PaceEditor {
    private static final String DAILY = "daily_budget";
    private static final String WEEKLY = "weekly_budget";

    private final ChannelSetup setup;

    public PaceEditor(ChannelSetup setup) {
        this.setup = setup;
    }

    /** Blocks. */
    public void set(Channel channel, Pace pace) throws IOException {
        setup.edit(channel, editor -> write(pace, editor), draft -> {
            if (!draft.channel(channel.id()).pace().equals(pace)) {
                throw new RefusedException(
                        "studio.yaml is laid out in a way that cannot be edited safely. Change the budget there by hand.");
            }
        });
    }

    static void write(Pace pace, ChannelEditor editor) {
        switch (pace) {
            case Pace.Daily(int videos) -> write(DAILY, WEEKLY, videos, editor);
            case Pace.Weekly(int videos) -> write(WEEKLY, DAILY, videos, editor);
        }
    }

    private static void write(String key, String otherKey, int videos, ChannelEditor editor) {
        editor.rename(otherKey, key);
        editor.set(key, String.valueOf(videos));
    }
}
