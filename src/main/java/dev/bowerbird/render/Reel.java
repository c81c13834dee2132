package dev.bowerbird.render;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.encoding.Codec;
import dev.bowerbird.render.encoding.Encoder;
import dev.bowerbird.render.encoding.Splicer;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Encodes a video scene by scene, and takes from the cache what has not changed. Only a transition depends on the scene
 * before, so it is a stretch of its own.
 */
final class Reel implements AutoCloseable {

    /** How much garbage the pictures of past scenes may leave. Left to itself, the JVM would grow its heap instead. */
    private static final long GARBAGE_BYTES = 48L << 20;

    /** The frames of a scene from one index up to another. */
    private record Part(String key, int from, int to) {
        int frames() {
            return to - from;
        }

        /** Its encoder holds so few frames that it may work beside another. */
        boolean brief() {
            return frames() <= Film.TRANSITION_FRAMES;
        }
    }

    /** A stretch that has all of its frames, and whose encoder is still at work on them. */
    private record Draining(Encoder encoder, Part part, List<String> notes) {}

    private final Plan plan;
    private final Ffmpeg ffmpeg;
    private final Typeface typeface;
    private final Codec codec;
    private final SceneKeys keys;
    private final StretchShelf shelf;
    private final IntConsumer framesDone;
    private final List<String> sceneNotes = new ArrayList<>();
    private final Film film;
    private final List<Splicer.Stretch> stretches = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable Encoder filling;
    private final Deque<Draining> draining = new ArrayDeque<>();
    private @Nullable Path lastFrame;
    private long memoryInUse = memoryInUse();
    private int filled;
    private int reusedFrames;

    Reel(Plan plan, Tools tools, Typeface typeface, Codec codec, StretchShelf shelf, IntConsumer framesDone) {
        this.plan = plan;
        this.ffmpeg = new Ffmpeg(tools);
        this.typeface = typeface;
        this.codec = codec;
        this.keys = new SceneKeys(plan, codec, tools);
        this.shelf = shelf;
        this.framesDone = framesDone;
        film = new Film(plan, ffmpeg, typeface, sceneNotes::add);
        notes.addAll(sceneNotes);
    }

    /** What came of it: the stretches in order, and how many of their frames needed no work. */
    record Wound(String codec, List<Splicer.Stretch> stretches, List<String> notes, int reusedFrames) {}

    Wound wind(List<TimedScene> scenes) throws IOException {
        for (int index = 0; index < scenes.size(); index++) {
            add(
                    scenes.get(index),
                    scenes.subList(index + 1, scenes.size()).stream().findFirst());
        }
        drainTo(0);
        return new Wound(codec.name(), stretches, notes, reusedFrames);
    }

    @Override
    public void close() {
        if (filling != null) {
            filling.close();
        }
        draining.forEach(stretch -> stretch.encoder().close());
    }

    private void add(TimedScene scene, Optional<TimedScene> next) throws IOException {
        List<Part> parts = parts(scene);
        // A clip plays only forwards, so all that comes before a missing part is painted too.
        List<Part> missing = new ArrayList<>(parts);
        List<String> keptNotes = new ArrayList<>();
        while (!missing.isEmpty() && reuse(missing.getLast(), keptNotes)) {
            missing.removeLast();
        }
        if (!missing.isEmpty()) {
            paint(scene, missing, next.filter(coming -> !shelf.holds(keys.of(coming))));
        }
        // The scene before must be kept while its last frame is still there.
        drainTo(missing.size());
        notes.addAll(keptNotes);
        parts.forEach(part -> stretches.add(new Splicer.Stretch(shelf.video(part.key()), part.frames())));
        if (lastFrame != null) {
            Files.delete(lastFrame);
        }
        lastFrame = hasTransitions() ? shelf.lastFrame(parts.getLast().key()) : null;
    }

    private boolean reuse(Part part, List<String> keptNotes) {
        Optional<StretchShelf.Slip> kept = shelf.fetch(part.key());
        kept.ifPresent(slip -> {
            keptNotes.addAll(slip.notes());
            reusedFrames += part.frames();
            framesDone.accept(part.frames());
        });
        return kept.isPresent();
    }

    private List<Part> parts(TimedScene scene) {
        String key = keys.of(scene);
        if (lastFrame == null) {
            return List.of(new Part(key, 0, scene.frames()));
        }
        int length = Math.min(Film.TRANSITION_FRAMES, scene.frames());
        Part transition = new Part(Hashes.of(key + Checksums.of(lastFrame)), 0, length);
        return length == scene.frames()
                ? List.of(transition)
                : List.of(transition, new Part(key, length, scene.frames()));
    }

    private void paint(TimedScene scene, List<Part> parts, Optional<TimedScene> next) throws IOException {
        collectGarbage();
        sceneNotes.clear();
        if (lastFrame != null) {
            film.outgoing().read(lastFrame);
        }
        Part last = parts.getLast();
        Deque<Part> open = new ArrayDeque<>(parts);
        // It starts up while the first frame is painted.
        encoderOf(open.getFirst());
        film.play(scene, index -> index < last.to(), frame -> {
            encode(frame, open);
            // A new encoder leaves a core idle until it has enough frames to plan with.
            if (filled == 1 && open.size() == 1) {
                next.ifPresent(film::expect);
            }
        });
        notes.addAll(sceneNotes);
        if (hasTransitions() && last.to() == scene.frames()) {
            try (OutputStream output = Files.newOutputStream(shelf.lastFrame(last.key()))) {
                film.outgoing().write(output);
            }
        }
    }

    /** A scene's encoder starts while the stretch before is being finished. */
    private void encode(Frame frame, Deque<Part> open) {
        Part part = open.getFirst();
        Encoder encoder = encoderOf(part);
        while (draining.stream().anyMatch(earlier -> earlier.part().brief() == part.brief())) {
            finishOldest();
        }
        encoder.write(frame);
        framesDone.accept(1);
        if (++filled == part.frames()) {
            encoder.end();
            draining.add(new Draining(encoder, open.removeFirst(), List.copyOf(sceneNotes)));
            filling = null;
        }
    }

    private Encoder encoderOf(Part part) {
        if (filling == null) {
            filling = new Encoder(ffmpeg, plan.layout(), codec, shelf.video(part.key()));
            filled = 0;
        }
        return filling;
    }

    private void drainTo(int left) {
        while (draining.size() > left) {
            finishOldest();
        }
    }

    private void finishOldest() {
        Draining oldest = draining.getFirst();
        oldest.encoder().finish();
        // A scene from the cache would not report the characters that it lacks.
        if (typeface.missingCharacters().isEmpty()) {
            shelf.keep(oldest.part().key(), oldest.notes());
        }
        draining.removeFirst();
    }

    private boolean hasTransitions() {
        return plan.style().transition() != Style.Transition.CUT;
    }

    private void collectGarbage() {
        if (memoryInUse() > memoryInUse + GARBAGE_BYTES) {
            System.gc();
            memoryInUse = memoryInUse();
        }
    }

    private static long memoryInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
