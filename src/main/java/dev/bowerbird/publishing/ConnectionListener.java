package dev.bowerbird.publishing;

import dev.bowerbird.core.Channel;
import io.smallrye.mutiny.Uni;

/** Hears of sign-ins, for whoever else keeps data from YouTube's API. Both calls are safe to repeat. */
public interface ConnectionListener {
    /** Never fails: the sign-in has worked, whatever comes of this. */
    Uni<Void> connected(Channel channel);

    /** Deletes all that came from the API. */
    Uni<Void> disconnected(Channel channel);
}
