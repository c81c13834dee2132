package dev.bowerbird.render;

import dev.bowerbird.item.Scene;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.speech.Narration;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lengthens each of a quiz's questions by the time that its timer runs, and fills that time with a clock's ticking. */
final class ThinkingTime {
    private static final double TICK_HERTZ = 1500;
    private static final double TOCK_HERTZ = 1050;
    private static final double LOUDEST = 0.3 * Short.MAX_VALUE;
    private static final double DECAY_SECONDS = 0.014;

    private ThinkingTime() {}

    static boolean follows(Scene scene) {
        return scene.timerSeconds() > 0;
    }

    /** @param scenes one for each take */
    static Narration addedTo(Narration narration, List<Scene> scenes) throws IOException {
        if (scenes.stream().noneMatch(ThinkingTime::follows)) {
            return narration;
        }
        List<Narration.Take> takes = new ArrayList<>();
        List<Long> pausesAt = new ArrayList<>();
        long frames = 0;
        for (Narration.Take take : narration.takes()) {
            frames += take.frames();
            int seconds = scenes.get(takes.size()).timerSeconds();
            takes.add(new Narration.Take(take.cues(), take.frames() + seconds * Layout.FRAMES_PER_SECOND));
            long end = Math.round((double) frames * narration.sampleRate() / Layout.FRAMES_PER_SECOND);
            pausesAt.addAll(Collections.nCopies(seconds, end));
        }
        if (narration.pcm() != null) {
            insert(secondOfTicking(narration.sampleRate()), pausesAt, narration.pcm());
        }
        return new Narration(narration.voice(), takes, narration.pcm(), narration.sampleRate());
    }

    /** The speech may end before the last of the samples, and is then padded with silence. */
    private static void insert(byte[] sound, List<Long> samples, Path pcm) throws IOException {
        Path spoken = Files.move(pcm, pcm.resolveSibling(pcm.getFileName() + ".spoken"));
        try (InputStream in = new BufferedInputStream(Files.newInputStream(spoken));
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(pcm))) {
            long copied = 0;
            for (long sample : samples) {
                for (; copied < 2 * sample; copied++) {
                    out.write(Math.max(0, in.read()));
                }
                out.write(sound);
            }
            in.transferTo(out);
        } finally {
            Files.delete(spoken);
        }
    }

    /** A tick as each digit appears, and a softer tock between. */
    private static byte[] secondOfTicking(int sampleRate) {
        ByteBuffer sound = ByteBuffer.allocate(2 * sampleRate).order(ByteOrder.LITTLE_ENDIAN);
        for (int sample = 0; sample < sampleRate; sample++) {
            double inSecond = (double) sample / sampleRate;
            boolean tick = inSecond < 0.5;
            double age = inSecond % 0.5;
            double wave = Math.sin(Math.TAU * (tick ? TICK_HERTZ : TOCK_HERTZ) * age) * Math.exp(-age / DECAY_SECONDS);
            sound.putShort((short) (LOUDEST * (tick ? 1 : 0.6) * wave));
        }
        return sound.array();
    }
}
