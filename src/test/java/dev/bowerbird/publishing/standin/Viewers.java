package dev.bowerbird.publishing.standin;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToLongFunction;

/**
 * How an audience takes one video.
 *
 * @param viewsOnDay by the Pacific day of its life, from 0
 * @param stayed the share of the views that are engaged ones
 * @param viewed the average share that is viewed; 1 is 100%
 * @param watching plays for each viewer, by the share of the video that has elapsed
 */
public record Viewers(IntToLongFunction viewsOnDay, double stayed, double viewed, DoubleUnaryOperator watching) {
    public static final Viewers NONE = steady(0, 0, 0);

    /** The same every day, and half of them leave at an even rate. */
    public static Viewers steady(long viewsADay, double stayed, double viewed) {
        return new Viewers(_ -> viewsADay, stayed, viewed, elapsed -> 1 - elapsed / 2);
    }

    public Viewers byDay(IntToLongFunction views) {
        return new Viewers(views, stayed, viewed, watching);
    }

    public Viewers leaving(DoubleUnaryOperator curve) {
        return new Viewers(viewsOnDay, stayed, viewed, curve);
    }
}
