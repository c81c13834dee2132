package dev.bowerbird.studio;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Lifecycle;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.stream.Stream;

/** Times the stages of cycles, and counts how the cycles end. */
@Singleton
class StageTimes {
    /** Media, render and release are timed for each item, and the others for each cycle. */
    enum Stage implements Labelled {
        UPKEEP,
        PLAN,
        WRITE,
        MEDIA,
        RENDER,
        RELEASE,
        PUBLISH
    }

    enum Ending implements Labelled {
        FINISHED,
        FAILED,
        /** It met an outage, and goes on afterwards. */
        POSTPONED
    }

    private final MeterRegistry metrics;

    /** All begin at zero, or a rate would miss the first of its kind. */
    StageTimes(MeterRegistry metrics) {
        this.metrics = metrics;
        Stream.of(Stage.values()).forEach(this::timer);
        Stream.of(Ending.values()).forEach(this::runs);
        Lifecycle.after(Disposition.PRODUCING).forEach(this::items);
    }

    /** A stage that fails took its time too. */
    <T> Uni<T> time(Stage stage, Uni<T> work) {
        return Uni.createFrom().deferred(() -> {
            Timer.Sample begun = Timer.start(metrics);
            return work.onItemOrFailure().invoke(() -> begun.stop(timer(stage)));
        });
    }

    void ended(Ending ending) {
        runs(ending).increment();
    }

    void settled(Item item) {
        items(item.disposition()).increment();
    }

    private Timer timer(Stage stage) {
        return metrics.timer("bowerbird.stage", "stage", stage.label());
    }

    private Counter runs(Ending ending) {
        return metrics.counter("bowerbird.runs", "outcome", ending.label());
    }

    private Counter items(Disposition disposition) {
        return metrics.counter("bowerbird.items", "disposition", disposition.label());
    }
}
