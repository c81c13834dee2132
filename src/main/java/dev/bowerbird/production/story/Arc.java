package dev.bowerbird.production.story;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The plan of one volume: what kind of story it is, and how its tension rises and falls from episode to episode. */
@RegisterForReflection
public record Arc(Plot plot, List<Step> steps) {
    private static final double CALM = 0.2;
    private static final double UNEASY = 0.38;
    private static final double DIRE = 0.85;
    private static final double RELIEF = 0.15;
    private static final double JITTER = 0.02;

    /** A shorter volume has no room for an episode after its climax. */
    private static final int ROOM_TO_RESOLVE = 4;

    private static final int ROOM_TO_BREATHE = 6;
    private static final int ROTATION = 1000;

    @RegisterForReflection
    public enum Plot implements Labelled {
        SOMETHING_IS_MISSING,
        A_STRANGER_ARRIVES,
        AN_OLD_PROMISE_FALLS_DUE,
        A_RULE_IS_BROKEN,
        A_SECRET_COMES_OUT,
        A_RACE_AGAINST_TIME,
        SOMEONE_MUST_BE_RESCUED,
        A_GIFT_HAS_A_PRICE,
        THE_WRONG_ONE_IS_BLAMED
    }

    @RegisterForReflection
    public enum Stage implements Labelled {
        OPENING("Show the ordinary world, and the first sign that something is wrong."),
        COMPLICATION("An attempt to put things right makes them worse."),
        DISCOVERY("Something comes to light that changes what the trouble means."),
        SETBACK("The lead loses something that they relied on."),
        RESPITE("A quiet moment, or a seeming victory, shows what is at stake."),
        CRISIS("Every easy way is closed. Only a costly choice is left."),
        CLIMAX("The lead makes the choice, and the volume's trouble is decided."),
        RESOLUTION("Show what has changed and what it cost. Leave one small thread open.");

        private final String purpose;

        Stage(String purpose) {
            this.purpose = purpose;
        }

        String purpose() {
            return purpose;
        }
    }

    /**
     * One episode's place in the arc. Its turns pick from the canon's lists, which the owner may yet change.
     *
     * @param tension from 0 to 1
     */
    @RegisterForReflection
    public record Step(Stage stage, double tension, int companionTurn, int motifTurn) {}

    public Arc {
        steps = List.copyOf(steps);
    }

    /** The same seed gives the same volume, and no plot comes back until all have been told. */
    public static Arc of(long seed, int volume, int episodes) {
        List<Plot> plots = new ArrayList<>(List.of(Plot.values()));
        Collections.shuffle(plots, new SplittableRandom(seed));
        RandomGenerator random = new SplittableRandom(Hashes.seed(seed, volume));
        List<Stage> stages = stages(episodes, random);
        int climax = stages.indexOf(Stage.CLIMAX);
        int companion = random.nextInt(ROTATION);
        int motif = random.nextInt(ROTATION);
        List<Step> steps = new ArrayList<>();
        for (int index = 0; index < episodes; index++) {
            double rising = UNEASY + (DIRE - UNEASY) * (index - 1) / Math.max(1, climax - 2);
            double tension = switch (stages.get(index)) {
                case OPENING -> CALM;
                case COMPLICATION, DISCOVERY, SETBACK -> rising;
                case RESPITE -> steps.getLast().tension() - RELIEF;
                case CRISIS -> DIRE;
                case CLIMAX -> 1 - JITTER;
                case RESOLUTION -> CALM + JITTER;
            };
            // The motif of the opening comes back for the climax and the close.
            int motifTurn = motif + (index >= climax ? 0 : index);
            double varied = Math.round(100 * (tension + random.nextDouble(-JITTER, JITTER))) / 100.0;
            steps.add(new Step(stages.get(index), varied, companion + index, motifTurn));
        }
        return new Arc(plots.get((volume - 1) % plots.size()), steps);
    }

    private static List<Stage> stages(int episodes, RandomGenerator random) {
        List<Stage> ending = episodes < ROOM_TO_RESOLVE
                ? List.of(Stage.CLIMAX)
                : episodes == ROOM_TO_RESOLVE
                        ? List.of(Stage.CLIMAX, Stage.RESOLUTION)
                        : List.of(Stage.CRISIS, Stage.CLIMAX, Stage.RESOLUTION);
        List<Stage> rising = new ArrayList<>(List.of(Stage.COMPLICATION, Stage.DISCOVERY, Stage.SETBACK));
        Collections.shuffle(rising, random);
        List<Stage> stages = new ArrayList<>(List.of(Stage.OPENING));
        while (stages.size() + ending.size() < episodes) {
            stages.add(rising.get(stages.size() % rising.size()));
        }
        if (episodes >= ROOM_TO_BREATHE) {
            stages.set(random.nextInt(Math.max(2, stages.size() / 2), stages.size()), Stage.RESPITE);
        }
        stages.addAll(ending);
        return stages;
    }
}
