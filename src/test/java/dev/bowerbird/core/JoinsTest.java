package dev.bowerbird.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class JoinsTest {

    private final List<String> begun = new ArrayList<>();
    private final Map<Integer, CompletableFuture<String>> renders = new HashMap<>();

    @Test
    void theFirstStageRunsAheadAndTheSecondTakesTwoAtOnce() {
        CompletableFuture<Void> all = start();

        assertThat(begun).containsExactlyInAnyOrder("fetch 1", "fetch 2", "fetch 3", "fetch 4", "render 1", "render 3");
        renders.get(3).complete("done");
        assertThat(begun).endsWith("render 4");
        renders.get(4).complete("done");
        assertThat(all).isNotDone();
        renders.get(1).complete("done");
        assertThat(all).isCompleted();
    }

    @Test
    void aFailureBeginsNothingNewAndWaitsForWhatHasBegun() {
        CompletableFuture<Void> all = start();

        renders.get(1).completeExceptionally(new WorkFailedException("first"));
        assertThat(all).isNotDone();
        renders.get(3).completeExceptionally(new WorkFailedException("second"));

        assertThat(begun).doesNotContain("render 4");
        assertThat(all.exceptionNow()).hasMessage("first");
    }

    /** The second input gives nothing to render. */
    private CompletableFuture<Void> start() {
        return Joins.pipelined(
                        List.of(1, 2, 3, 4),
                        input -> {
                            begun.add("fetch " + input);
                            return Uni.createFrom().item(Optional.of(input).filter(each -> each != 2));
                        },
                        2,
                        input -> {
                            begun.add("render " + input);
                            return Uni.createFrom()
                                    .completionStage(renders.computeIfAbsent(input, _ -> new CompletableFuture<>()));
                        })
                .subscribeAsCompletionStage();
    }
}
