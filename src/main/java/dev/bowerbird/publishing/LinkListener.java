package dev.bowerbird.publishing;

import dev.bowerbird.core.Channel;
import io.smallrye.mutiny.Uni;

/** Hears that the owner has tied a video to an item, or has corrected the tie. A repeated call is safe. */
public interface LinkListener {
    Uni<Void> linked(Channel channel, Publication publication);
}
