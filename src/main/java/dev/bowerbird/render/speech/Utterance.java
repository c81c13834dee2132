package dev.bowerbird.render.speech;

import dev.bowerbird.render.script.Cue;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The sound of some speech, mostly one sentence, and when each of its words is heard. */
final class Utterance {
    private static final int WINDOWS_PER_SECOND = 100;

    /** A window this far below the sentence's mean power is silence: 32 dB. */
    private static final double SILENT_POWER = 0.0006;

    private static final int WINDOWS_KEPT_BEFORE = 2;
    private static final int WINDOWS_KEPT_AFTER = 4;
    private static final int LONGEST_PAUSE_WINDOWS = 20;
    private static final int LONGEST_MEANT_PAUSE_WINDOWS = 45;

    /** 70 dB below full scale. */
    private static final double AUDIBLE_POWER = 100;

    private static final double TARGET_RMS = 2600;

    private final short[] samples;
    private final int sampleRate;
    private final List<Cue> cues;

    Utterance(short[] samples, int sampleRate, List<Cue> cues) {
        this.samples = samples;
        this.sampleRate = sampleRate;
        this.cues = cues;
    }

    static short[] samplesOf(byte[] pcm) {
        short[] samples = new short[pcm.length / 2];
        ByteBuffer.wrap(pcm).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
        return samples;
    }

    byte[] pcm() {
        ByteBuffer pcm = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        pcm.asShortBuffer().put(samples);
        return pcm.array();
    }

    int sampleRate() {
        return sampleRate;
    }

    double seconds() {
        return samples.length / (double) sampleRate;
    }

    List<Cue> cues() {
        return cues;
    }

    Utterance withCues(List<Cue> others) {
        return new Utterance(samples, sampleRate, others);
    }

    /** One after another, each with a gap after it. They share one sample rate. */
    static Utterance joined(List<Utterance> parts, double gapSeconds) {
        int rate = parts.getFirst().sampleRate;
        int gap = (int) (gapSeconds * rate);
        short[] all = new short
                [parts.stream().mapToInt(part -> part.samples.length + gap).sum()];
        List<Cue> cues = new ArrayList<>();
        int offset = 0;
        for (Utterance part : parts) {
            System.arraycopy(part.samples, 0, all, offset, part.samples.length);
            for (Cue cue : part.cues) {
                cues.add(cue.delayed(offset / (double) rate));
            }
            offset += part.samples.length + gap;
        }
        return new Utterance(all, rate, cues);
    }

    /** Its cues are moved with it, and kept inside it. */
    Utterance between(double from, double to) {
        DoubleUnaryOperator moved = time -> Math.clamp(time, from, to) - from;
        return new Utterance(Arrays.copyOfRange(samples, sample(from), sample(to)), sampleRate, movedCues(moved));
    }

    short[] around(double time, double seconds) {
        return Arrays.copyOfRange(samples, sample(time - seconds / 2), sample(time + seconds / 2));
    }

    /** Whether it has less than a tenth of a second that could be heard. */
    boolean silent() {
        return Arrays.stream(power()).filter(value -> value > AUDIBLE_POWER).count() < WINDOWS_PER_SECOND / 10;
    }

    Pauses pauses() {
        return new Pauses(power());
    }

    /** Without the silence at either end, with long pauses shortened, and as loud as every other sentence. */
    Utterance tightened() {
        double[] power = power();
        return tightened(power, SILENT_POWER * Arrays.stream(power).average().orElse(0), LONGEST_PAUSE_WINDOWS);
    }

    /** The same for a reader, whose room is not silent and whose pauses are meant. */
    Utterance trimmed() {
        return tightened(power(), pauses().threshold(), LONGEST_MEANT_PAUSE_WINDOWS);
    }

    private Utterance tightened(double[] power, double silence, int longestPause) {
        int window = sampleRate / WINDOWS_PER_SECOND;
        boolean[] kept = keptWindows(power, silence, longestPause);
        double speechRms = Math.sqrt(
                Arrays.stream(power).filter(value -> value > silence).average().orElse(1));

        ShortBuffer tight = ShortBuffer.allocate(samples.length);
        double[] newTimes = new double[power.length + 1];
        for (int i = 0; i < power.length; i++) {
            for (int sample = i * window; kept[i] && sample < (i + 1) * window; sample++) {
                long levelled = Math.round(samples[sample] * TARGET_RMS / speechRms);
                tight.put((short) Math.clamp(levelled, Short.MIN_VALUE, Short.MAX_VALUE));
            }
            newTimes[i + 1] = tight.position() / (double) sampleRate;
        }
        DoubleUnaryOperator moved =
                time -> newTimes[Math.clamp(Math.round(time * sampleRate / window), 0, power.length)];
        return new Utterance(Arrays.copyOf(tight.array(), tight.position()), sampleRate, movedCues(moved));
    }

    private List<Cue> movedCues(DoubleUnaryOperator moved) {
        return cues.stream()
                .map(cue -> new Cue(cue.word(), moved.applyAsDouble(cue.start()), moved.applyAsDouble(cue.end())))
                .toList();
    }

    private int sample(double seconds) {
        return Math.clamp(Math.round(seconds * sampleRate), 0, samples.length);
    }

    private static boolean[] keptWindows(double[] power, double silence, int longestPause) {
        boolean[] kept = new boolean[power.length];
        int lastHeard = -1;
        for (int i = 0; i < power.length; i++) {
            if (power[i] > silence) {
                if (lastHeard >= 0) {
                    Arrays.fill(kept, lastHeard, Math.min(i, lastHeard + longestPause), true);
                }
                int end = Math.min(power.length, i + 1 + WINDOWS_KEPT_AFTER);
                Arrays.fill(kept, Math.max(0, i - WINDOWS_KEPT_BEFORE), end, true);
                lastHeard = i;
            }
        }
        return kept;
    }

    private double[] power() {
        int window = sampleRate / WINDOWS_PER_SECOND;
        double[] power = new double[samples.length / window];
        Arrays.setAll(power, i -> power(i * window, window));
        return power;
    }

    private double power(int from, int length) {
        double sum = 0;
        for (int i = from; i < from + length; i++) {
            sum += (double) samples[i] * samples[i];
        }
        return sum / length;
    }
}
