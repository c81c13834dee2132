package dev.bowerbird.studio.bench;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.mongodb.client.model.Filters;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.studio.driver.Driver;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.bson.Document;

/** Measures what a channel costs among few and among ten times as many. The studio must be a scratch one. */
@ApplicationScoped
public class ScaleBench {
    public static final double MOST_RATIO = 2;
    public static final int GROWTH = 10;

    private static final int WARM_UP_CYCLES = 60;
    private static final int TIMED_CYCLES = 41;
    private static final int WARM_UP_TICKS = 8;
    private static final int TIMED_TICKS = 3;

    /**
     * For one channel.
     *
     * @param millis the median
     * @param documents that the database examined, on average. Unlike the time, this does not depend on the machine
     */
    @RegisterForReflection
    public record Cost(double millis, double documents) {}

    @RegisterForReflection
    public record Size(int channels, long items, Cost cycle, Cost tick) {}

    @RegisterForReflection
    public record Result(@JsonProperty("item_bytes") int itemBytes, Size few, Size many) {
        @JsonProperty("cycle_ratio")
        public double cycleRatio() {
            return many.cycle().millis() / few.cycle().millis();
        }

        @JsonProperty("tick_ratio")
        public double tickRatio() {
            return many.tick().millis() / few.tick().millis();
        }

        @JsonProperty
        public boolean passed() {
            return cycleRatio() <= MOST_RATIO && tickRatio() <= MOST_RATIO;
        }
    }

    private final Crowd crowd;
    private final Driver driver;
    private final Storage storage;

    ScaleBench(Crowd crowd, Driver driver, Storage storage) {
        this.crowd = crowd;
        this.driver = driver;
        this.storage = storage;
    }

    /** Blocks. The seed chooses the channels whose cycles are timed. */
    public Result run(int channels, int itemsEach, long seed, Consumer<String> progress) throws IOException {
        int few = channels / GROWTH;
        RandomGenerator random = new SplittableRandom(seed);
        progress.accept("Making a channel to copy.");
        Clones clones = crowd.found(itemsEach);
        progress.accept("Timing %,d channels.".formatted(few));
        crowd.grow(clones, 1, few);
        cycles(few, WARM_UP_CYCLES, random);
        ticks(few, WARM_UP_TICKS);
        Size before = measure(few, random);
        progress.accept("Copying it to %,d channels.".formatted(channels));
        crowd.grow(clones, few, channels);
        progress.accept("Timing %,d channels.".formatted(channels));
        Size many = measure(channels, random);
        // The JVM is still speeding up, which alone would flatter whichever size comes later.
        progress.accept("Timing %,d channels again.".formatted(few));
        crowd.shrink(clones, few);
        Size after = measure(few, random);
        return new Result(
                clones.itemBytes(),
                new Size(
                        few,
                        before.items(),
                        quicker(before.cycle(), after.cycle()),
                        quicker(before.tick(), after.tick())),
                many);
    }

    private Size measure(int channels, RandomGenerator random) {
        // The writes that filled the store would otherwise go to the disk during the timing.
        storage.admin().runCommand(new Document("fsync", 1)).await().indefinitely();
        return new Size(
                channels, crowd.countItems(), cycles(channels, TIMED_CYCLES, random), ticks(channels, TIMED_TICKS));
    }

    private Cost cycles(int channels, int times, RandomGenerator random) {
        return cost(times, 1, () -> crowd.cycle(random.nextInt(channels)));
    }

    private Cost ticks(int channels, int times) {
        Instant begun = Instant.now();
        Cost cost = cost(times, channels, () -> driver.tick().await().indefinitely());
        long visited = storage.database()
                .getCollection("schedules")
                .countDocuments(Filters.gte("visited", begun))
                .await()
                .indefinitely();
        if (visited != channels) {
            throw new WorkFailedException("The driver visited %d of %d channels.".formatted(visited, channels));
        }
        return cost;
    }

    private Cost cost(int times, int channels, Runnable work) {
        long examined = examined();
        double[] millis = new double[times];
        for (int time = 0; time < times; time++) {
            long start = System.nanoTime();
            work.run();
            millis[time] = (System.nanoTime() - start) / 1e6 / channels;
        }
        Arrays.sort(millis);
        return new Cost(millis[times / 2], (double) (examined() - examined) / times / channels);
    }

    private long examined() {
        return storage.admin()
                .runCommand(new Document("serverStatus", 1))
                .await()
                .indefinitely()
                .getEmbedded(List.of("metrics", "queryExecutor", "scannedObjects"), Number.class)
                .longValue();
    }

    private static Cost quicker(Cost one, Cost other) {
        return one.millis() <= other.millis() ? one : other;
    }
}
