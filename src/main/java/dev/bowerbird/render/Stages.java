package dev.bowerbird.render;

import dev.bowerbird.core.WorkFailedException;
import java.util.concurrent.Semaphore;

/**
 * Keeps renders that run at once in step: one speaks while another is filmed, and each stage is entered in the order of
 * arrival. Filming alone fills the processor and most of the memory, so two at once would gain nothing.
 */
final class Stages {

    private final Semaphore speaking = new Semaphore(1, true);
    private final Semaphore filming = new Semaphore(1, true);

    /** Waits until the render may speak. */
    Pass enter() {
        acquire(speaking);
        return new Pass();
    }

    private static void acquire(Semaphore stage) {
        try {
            stage.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The render was interrupted.", e);
        }
    }

    /** One render's place. */
    final class Pass implements AutoCloseable {

        private Semaphore held = speaking;

        /** Whether no earlier render is still being filmed. */
        boolean inFront() {
            return held.equals(filming) || filming.availablePermits() > 0;
        }

        /** Waits until the render may be filmed. */
        void advance() {
            acquire(filming);
            held = filming;
            speaking.release();
        }

        @Override
        public void close() {
            held.release();
        }
    }
}
