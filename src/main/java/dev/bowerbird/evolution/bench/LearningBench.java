package dev.bowerbird.evolution.bench;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Pace;
import dev.bowerbird.evolution.simulator.Gain;
import dev.bowerbird.evolution.simulator.Simulation;
import dev.bowerbird.evolution.simulator.World;
import dev.bowerbird.harness.dispatch.Limits;
import dev.bowerbird.harness.model.Effect;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the simulator over seeded worlds, with the gene model and with the baseline in the same worlds. */
public final class LearningBench {
    public static final int USUAL_WORLDS = 240;
    public static final double MOST_FALSE_FINDINGS = 0.05;
    public static final double FEWEST_FOUND = 0.7;

    private static final int HALF_A_YEAR = 180;
    private static final double TREND = 0.001;
    private static final Pace USUAL_PACE = new Pace.Daily(5);

    /** The share of the headroom that was captured, with its standard error. */
    @RegisterForReflection
    public record Share(double share, double error) {
        static Share of(List<Gain> gains) {
            return new Share(Gain.share(gains), Gain.error(gains));
        }
    }

    /** Where nothing is required of the share itself, it must beat the baseline by two standard errors. */
    @RegisterForReflection
    public record Row(
            String worlds,
            int days,
            Share means,
            Share model,
            @Nullable Double required,
            @Nullable Double aim) {
        @JsonProperty
        public boolean met() {
            boolean ahead = model.share() - means.share() > 2 * Math.hypot(model.error(), means.error());
            return required == null ? ahead : model.share() >= required;
        }
    }

    /**
     * At day 180.
     *
     * @param mistaken the share of values that are findings where no gene matters
     * @param mistakenWithATrend the same on a channel that is rising
     * @param mistakenWhenWandering the same on one that rises and falls at random
     * @param found the share of worlds in which a lone effect of +0.10 is a finding
     */
    @RegisterForReflection
    public record Findings(double mistaken, double mistakenWithATrend, double mistakenWhenWandering, double found) {
        @JsonProperty
        public boolean met() {
            return DoubleStream.of(mistaken, mistakenWithATrend, mistakenWhenWandering)
                            .allMatch(share -> share <= MOST_FALSE_FINDINGS)
                    && found >= FEWEST_FOUND;
        }
    }

    private final int worlds;
    private final long seed;

    public LearningBench(int worlds, long seed) {
        this.worlds = worlds;
        this.seed = seed;
    }

    public List<Row> targets() {
        return List.of(
                row("plain", Worlds::plain, USUAL_PACE, 90, 0.55, 0.75),
                row("plain", Worlds::plain, USUAL_PACE, HALF_A_YEAR, 0.77, 0.90),
                row("half the genes redrawn on day 180", Worlds::shifting, USUAL_PACE, 360, 0.70, 0.85));
    }

    public List<Row> otherWorlds() {
        return List.of(
                other("rising by 0.001 a day", random -> Worlds.trending(TREND, random)),
                other("falling by 0.001 a day", random -> Worlds.trending(-TREND, random)),
                other("categories 0.08 apart", Worlds::withCategories),
                other("20 gene pairs of SD 0.03", Worlds::withPairs),
                other("noise 0.05", random -> Worlds.noisy(0.05, random)),
                other("noise 0.15", random -> Worlds.noisy(0.15, random)),
                other("the shipped genes", Worlds::shipped),
                row("three videos a week", Worlds::plain, new Pace.Weekly(3), 360, null, null));
    }

    public Findings findings() {
        double found = effects(Worlds::withALoneEffect)
                .filter(effect ->
                        effect.gene().equals(Worlds.LONE_GENE) && effect.value().equals(Worlds.LONE_VALUE))
                .mapToInt(effect -> effect.low() > 0 ? 1 : 0)
                .average()
                .orElseThrow();
        return new Findings(
                mistaken(random -> Worlds.flat(0, random)),
                mistaken(random -> Worlds.flat(TREND, random)),
                mistaken(Worlds::wandering),
                found);
    }

    private double mistaken(Function<RandomGenerator, World> kind) {
        return effects(kind)
                .mapToInt(effect -> effect.finding() ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private Row other(String name, Function<RandomGenerator, World> kind) {
        return row(name, kind, USUAL_PACE, HALF_A_YEAR, null, null);
    }

    private Row row(
            String name,
            Function<RandomGenerator, World> kind,
            Pace pace,
            int days,
            @Nullable Double required,
            @Nullable Double aim) {
        return new Row(
                name,
                days,
                share(kind, Simulation.Learner.MEANS, pace, days),
                share(kind, Simulation.Learner.MODEL, pace, days),
                required,
                aim);
    }

    private Share share(Function<RandomGenerator, World> kind, Simulation.Learner learner, Pace pace, int days) {
        return Share.of(seeds().map(own -> {
                    World world = kind.apply(new SplittableRandom(own));
                    Simulation studio = new Simulation(world, new Simulation.Terms(learner, pace, Limits.USUAL), own);
                    return Gain.before(days, world, studio.run(days)).orElseThrow();
                })
                .toList());
    }

    private Stream<Effect> effects(Function<RandomGenerator, World> kind) {
        return seeds().flatMap(own -> {
            Simulation.Terms terms = new Simulation.Terms(Simulation.Learner.MODEL, USUAL_PACE, Limits.USUAL);
            Simulation studio = new Simulation(kind.apply(new SplittableRandom(own)), terms, own);
            studio.run(HALF_A_YEAR);
            return studio.effects().stream();
        });
    }

    private Stream<Long> seeds() {
        return IntStream.range(0, worlds).parallel().mapToObj(index -> Hashes.seed(seed, index));
    }
}
