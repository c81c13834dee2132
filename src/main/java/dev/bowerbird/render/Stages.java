package dev.bowerbird.render;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.frame.Layout;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/**
 * Keeps renders that run at once in step: one speaks at a time, and each stage is entered in the order of arrival. Two
 * are filmed at once, since each leaves the processor idle while it waits for its encoder. A third would only take memory.
 */
final class Stages {

    private static final int FILMED_AT_ONCE = 2;

    /** The heap has room for two videos of this many pixels. A larger one is filmed alone. */
    private static final int SHARING_PIXELS = 1080 * 1920;

    private final Semaphore speaking = new Semaphore(1, true);
    private final Semaphore filming = new Semaphore(FILMED_AT_ONCE, true);
    private final Queue<Pass> begun = new ConcurrentLinkedQueue<>();

    /** Waits until the render may speak. */
    Pass enter() {
        acquire(speaking, 1);
        Pass pass = new Pass();
        begun.add(pass);
        return pass;
    }

    private static void acquire(Semaphore stage, int places) {
        try {
            stage.acquire(places);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The render was interrupted.", e);
        }
    }

    /** One render's place. */
    final class Pass implements AutoCloseable {

        private Semaphore held = speaking;
        private int places = 1;

        /** Whether every earlier render has ended. */
        boolean inFront() {
            return equals(begun.peek());
        }

        /** Waits until the render may be filmed. */
        void advance(Layout layout) {
            int needed = layout.width() * layout.height() > SHARING_PIXELS ? FILMED_AT_ONCE : 1;
            acquire(filming, needed);
            held = filming;
            places = needed;
            speaking.release();
        }

        @Override
        public void close() {
            begun.remove(this);
            held.release(places);
        }
    }
}
