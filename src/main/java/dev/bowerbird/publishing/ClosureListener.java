package dev.bowerbird.publishing;

import dev.bowerbird.core.Channel;
import dev.bowerbird.publishing.youtube.YouTubeException;
import io.smallrye.mutiny.Uni;

/** Hears that YouTube has suspended or closed a channel. It halts the work and alerts the owner. */
public interface ClosureListener {
    Uni<Void> closed(Channel channel, YouTubeException refusal);
}
