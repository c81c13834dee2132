package dev.bowerbird.render;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.sound.Soundtrack;
import dev.bowerbird.render.tool.Ffmpeg;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** The soundtrack of a video, mixed on a thread of its own while the frames are made. */
final class Mixing implements AutoCloseable {

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final List<String> notes = new ArrayList<>();
    private final Future<Path> track;

    Mixing(Plan plan, Timeline timeline, Ffmpeg ffmpeg, Scratch scratch) {
        track = thread.submit(() -> new Soundtrack(ffmpeg, scratch, timeline.seconds(), notes::add)
                .mix(timeline.speech(), plan.music(notes::add)));
    }

    /** Waits for the track, and passes on what the owner should know of it. */
    Path track(Consumer<String> reader) {
        try {
            Path file = track.get();
            notes.forEach(reader);
            return file;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure
                    ? failure
                    : new WorkFailedException("The sound could not be mixed: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The render was interrupted.", e);
        }
    }

    @Override
    public void close() {
        track.cancel(true);
        thread.close();
    }
}
