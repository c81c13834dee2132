package dev.bowerbird.harness.scoreboard;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;

/** Whether a channel's results can be believed. */
@RegisterForReflection
public enum ChannelStatus {
    ACTIVE,
    /** No video of it has a measure yet. */
    NO_DATA,
    /** By YouTube, or by a strike that the owner reported. */
    SUSPENDED,
    TERMINATED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
