package dev.bowerbird.core.lease;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.StudioClock;
import dev.bowerbird.core.Fence;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class TenureTest {
    private final StudioClock clock = new StudioClock();

    @Test
    void aHolderThatIsCutOffRidesOutAShortOutageAndStopsBeforeItsTermEnds() {
        moveTo(Duration.ZERO);
        Tenure tenure = new Tenure(
                new Lease("main", 1),
                Tenure.Moment.now(clock),
                Fence.ofThisThread(),
                () -> Uni.createFrom().failure(new IOException("No route")),
                clock);
        CompletableFuture<Object> work =
                tenure.guarding(Uni.createFrom().nothing()).subscribeAsCompletionStage();

        moveTo(Tenure.SURE_FOR.minusSeconds(1));
        tenure.renew().await().indefinitely();
        tenure.check();
        assertThat(work).isNotDone();

        moveTo(Tenure.SURE_FOR);
        assertThatThrownBy(tenure::check).isInstanceOf(LeaseLostException.class);
        assertThatThrownBy(work::join).hasMessageContaining("did not renew its lease");
    }

    @Test
    void theFenceReachesWorkThroughEveryKindOfJoin() {
        Tenure tenure = new Tenure(
                new Lease("main", 1),
                Tenure.Moment.now(clock),
                Fence.ofThisThread(),
                () -> Uni.createFrom().item(true),
                clock);
        List<Fence> met = new CopyOnWriteArrayList<>();
        Uni<Boolean> step = Workers.blocking(() -> met.add(Fence.ofThisThread()));
        Uni<?> work = Joins.all(List.of(step))
                .chain(() -> Joins.inTurn(List.of(1), _ -> step))
                .chain(() -> Joins.pipelined(List.of(1), _ -> step.map(Optional::of), 2, _ -> step))
                .chain(() -> Uni.combine()
                        .all()
                        .unis(step, step.memoize().indefinitely())
                        .discardItems())
                .call(() -> step.ifNoItem().after(Duration.ofMinutes(1)).fail())
                .eventually(() -> step);

        tenure.guarding(work).await().indefinitely();

        assertThat(met).hasSize(8).containsOnly(tenure);
    }

    private void moveTo(Duration later) {
        clock.follow(Clock.fixed(Fixtures.NOW.plus(later), ZoneOffset.UTC));
    }
}
