package dev.bowerbird.release;

import dev.bowerbird.core.Labelled;

/** A reason why a video cannot be released. */
public record Finding(Gate gate, String detail) {
    public enum Gate implements Labelled {
        PROVENANCE,
        RIGHTS,
        SAFETY,
        RETRACTION,
        CLAIMS,
        STREAMS,
        LENGTH,
        LOUDNESS,
        BLACK,
        FROZEN,
        FLASHES
    }

    public String sentence() {
        return gate.label() + ": " + detail;
    }
}
