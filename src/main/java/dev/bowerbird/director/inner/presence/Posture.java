package dev.bowerbird.director.inner.presence;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How the director carries itself, by the time since the owner's last message. */
@RegisterForReflection
public enum Posture implements Labelled {
    PRESENT("The owner is here, in mid-conversation. Go straight on."),
    WARM("The owner spoke a few hours ago at most, and remembers the thread. No greeting is needed."),
    COOL("The owner has been away for hours. Begin with what matters most of what happened since."),
    COLD(
            "The owner has been away for days, or is new. Assume nothing is fresh in mind, and begin with how things stand.");

    private static final Duration PRESENT_FOR = Duration.ofMinutes(10);
    private static final Duration WARM_FOR = Duration.ofHours(4);
    private static final Duration COOL_FOR = Duration.ofDays(2);

    private final String manner;

    Posture(String manner) {
        this.manner = manner;
    }

    /** The last message is null when the owner has never written. */
    public static Posture at(Instant now, @Nullable Instant lastMessage) {
        if (lastMessage == null || !now.isBefore(lastMessage.plus(COOL_FOR))) {
            return COLD;
        }
        if (now.isBefore(lastMessage.plus(PRESENT_FOR))) {
            return PRESENT;
        }
        return now.isBefore(lastMessage.plus(WARM_FOR)) ? WARM : COOL;
    }

    boolean absent() {
        return this == COOL || this == COLD;
    }

    String manner() {
        return manner;
    }
}
