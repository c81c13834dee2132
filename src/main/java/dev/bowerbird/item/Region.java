package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** A part of a picture as it is seen upright, in shares of its width and height from the top left. */
@RegisterForReflection
public record Region(double x, double y, double width, double height) {
    /** Shares that were typed to two places may add up to a little over 1. */
    private static final double EDGE = 1.011;

    @JsonIgnore
    public boolean isInThePicture() {
        return fits(x, width) && fits(y, height);
    }

    /** As {@link #isInThePicture}, but it may be a point. */
    @JsonIgnore
    public boolean isPlaceInThePicture() {
        return width >= 0 && height >= 0 && fits(x, width + Double.MIN_VALUE) && fits(y, height + Double.MIN_VALUE);
    }

    private static boolean fits(double start, double length) {
        return start >= 0 && start < 1 && length > 0 && start + length <= EDGE;
    }
}
