package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.genome.Genes;
import java.util.List;

/** An experiment that is ready to try, in place of whatever the mutator would think of. */
public enum FirstExperiment implements Labelled {
    FLASH_FRAME,
    AUCTIONEER;

    private static final double GUESSED_EFFECT = 0.01;
    private static final String GUESS = " The predicted effect is a guess, and rests on no results.";

    /** Throws {@link BadInputException}, with the choices, for any other name. */
    public static FirstExperiment named(String typed) {
        return Labelled.parse(FirstExperiment.class, typed)
                .orElseThrow(() -> new BadInputException("There is no experiment \"%s\". Choose %s."
                        .formatted(
                                Excerpts.head(typed, 40),
                                String.join(" or ", Labelled.labels(FirstExperiment.class)))));
    }

    Candidate on(String parent) {
        return switch (this) {
            case FLASH_FRAME ->
                Candidate.ofGenes(
                        parent,
                        List.of(new Candidate.GeneEdit(Genes.FLASH_FRAME.name(), "true")),
                        "One bright frame at 0.5 s catches the eye just as a viewer decides whether to swipe, "
                                + "so more of them stay and VSA rises." + GUESS,
                        GUESSED_EFFECT);
            case AUCTIONEER ->
                Candidate.ofGenes(
                        parent,
                        List.of(
                                new Candidate.GeneEdit(Genes.TTS_RATE.name(), "40"),
                                new Candidate.GeneEdit(Genes.SECONDS_PER_IMAGE.name(), "3")),
                        "Speech that is 40% faster, over shots of 3 s, is a little too much to take in at once, "
                                + "so viewers watch again and APV rises." + GUESS,
                        GUESSED_EFFECT);
        };
    }
}
