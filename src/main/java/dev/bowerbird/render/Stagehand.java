package dev.bowerbird.render;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Composes the scenery of one coming scene on a thread of its own, so that the encoder need not wait for it. */
final class Stagehand {

    private record Errand(TimedScene scene, CompletableFuture<Optional<Scenery.Setting>> setting) {}

    private final Scenery scenery;
    private @Nullable Errand errand;

    Stagehand(Scenery scenery) {
        this.scenery = scenery;
    }

    /** Returns at once. What is never asked for ends by itself, and leaves nothing behind. */
    void prepare(TimedScene scene) {
        errand = new Errand(
                scene,
                CompletableFuture.supplyAsync(
                        () -> scenery.composed(scene),
                        work -> Thread.ofPlatform().daemon().name("scenery").start(work)));
    }

    /** What was not prepared, or failed to be, is opened on this thread, where a failure can be reported. */
    Scenery.Setting open(TimedScene scene, Consumer<String> notes) {
        Optional<Errand> sent = Optional.ofNullable(errand);
        errand = null;
        return sent.filter(each -> each.scene().equals(scene))
                .flatMap(each ->
                        each.setting().exceptionally(_ -> Optional.empty()).join())
                .orElseGet(() -> scenery.open(scene, notes));
    }
}
