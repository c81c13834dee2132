package dev.bowerbird.director.schedules;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** Who gets a schedule's prompt. */
@RegisterForReflection
public enum Recipient implements Labelled {
    DIRECTOR("the director, in a conversation of its own"),
    CHAT("the director, in your latest conversation"),
    SUBCONSCIOUS("the director's subconscious");

    private final String words;

    Recipient(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
