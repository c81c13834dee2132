package dev.bowerbird.item;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;

/**
 * How a picture, clip or model was made to order.
 *
 * @param job the id of the job that made it
 */
@RegisterForReflection
public record Generation(Medium medium, String service, String model, String prompt, String job, Screening screening) {
    @RegisterForReflection
    public enum Medium implements Labelled {
        ILLUSTRATION,
        CLIP,
        /** A three-dimensional one, which is shown turning. */
        MODEL;

        /** Takes the words that people use for each. */
        public static Medium parse(String typed) {
            return switch (typed.strip().toLowerCase(Locale.ROOT)) {
                case "illustration", "picture", "image" -> ILLUSTRATION;
                case "clip", "video" -> CLIP;
                case "model", "3d" -> MODEL;
                default ->
                    throw new BadInputException(
                            "The medium is \"%.40s\". Give illustration, clip or model.".formatted(typed));
            };
        }

        public String noun() {
            return this == MODEL ? "3D model" : label();
        }
    }

    /**
     * What the safety check made of it.
     *
     * @param by who looked, or was to; empty when no check is set up
     * @param detail what was looked at, or why it did not pass
     */
    @RegisterForReflection
    public record Screening(Result result, String by, String detail) {
        @RegisterForReflection
        public enum Result implements Labelled {
            PASSED,
            FLAGGED,
            /** There is no check, or it gave no answer. */
            UNCHECKED
        }
    }

    public boolean passed() {
        return screening.result() == Screening.Result.PASSED;
    }

    /** Such as "illustration by stability (core)". */
    public String inWords() {
        return "%s by %s (%s)".formatted(medium.noun(), service, model);
    }

    Generation vouchedFor(String person) {
        var seen = new Screening(Screening.Result.PASSED, person, "Watched in the finished video.");
        return passed() ? this : new Generation(medium, service, model, prompt, job, seen);
    }
}
