package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.render.frame.Layout;
import org.junit.jupiter.api.Test;

class StagesTest {

    private static final Layout FULL_HD = new Layout(1080, 1920);

    private final Stages stages = new Stages();

    @Test
    void twoAreFilmedAtOnceAndAThirdWaitsForEither() throws InterruptedException {
        Stages.Pass first = filmed(FULL_HD);
        Stages.Pass second = filmed(FULL_HD);
        Thread third = waitingToFilm(FULL_HD);

        assertThat(first.inFront()).isTrue();
        assertThat(second.inFront()).isFalse();

        first.close();
        third.join();
        assertThat(second.inFront()).isTrue();
    }

    @Test
    void aLargerVideoIsFilmedAlone() throws InterruptedException {
        Stages.Pass large = filmed(new Layout(1440, 2160));
        Thread next = waitingToFilm(FULL_HD);

        assertThat(next.isAlive()).isTrue();

        large.close();
        next.join();
    }

    private Stages.Pass filmed(Layout layout) {
        Stages.Pass pass = stages.enter();
        pass.advance(layout);
        return pass;
    }

    private Thread waitingToFilm(Layout layout) {
        Thread thread = Thread.ofPlatform().daemon().start(() -> filmed(layout));
        await().until(() -> thread.getState() == Thread.State.WAITING);
        return thread;
    }
}
