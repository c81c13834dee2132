package dev.bowerbird.director.loop;

/** How an {@link Errand} ended. */
public sealed interface Ending {

    /** The model had nothing more to do. The text is the last that it said, and may be empty. */
    record Finished(String text) implements Ending {}

    /** It still wanted tools when its rounds were spent. */
    record OutOfRounds(String text) implements Ending {}

    /** No model is bound, the cap is reached, the kill switch is on, or no model gave a usable reply. */
    record Stopped(String reason) implements Ending {}
}
