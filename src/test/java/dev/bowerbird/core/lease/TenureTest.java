package dev.bowerbird.core.lease;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.StudioClock;
import dev.bowerbird.core.Fence;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.concurrent.CompletableFuture;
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

    private void moveTo(Duration later) {
        clock.follow(Clock.fixed(Fixtures.NOW.plus(later), ZoneOffset.UTC));
    }
}
