package dev.bowerbird.render.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundtrackTest {
    private static final int SECONDS = 6;

    /** Bursts of a buzzing voice with tall peaks, and pauses that hold only a clock's ticks. */
    private static final String VOICE =
            "if(lt(mod(t\\,3)\\,1.5)\\,0.5*exp(-mod(t\\,0.008)*900)*sin(2*PI*700*t)*abs(sin(7*t))\\,0.3*exp(-mod(t\\,0.5)*70)*sin(2*PI*1500*t))";

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPeakyVoiceIsBroughtToItsLoudnessByOneEncoding(boolean withMusic, @TempDir Path folder) throws IOException {
        Path speech = Fixtures.ffmpeg(
                "-f lavfi -i aevalsrc=%s:s=22050:d=%d -f s16le".formatted(VOICE, SECONDS),
                folder.resolve("speech.raw"));
        Path music = Fixtures.ffmpeg(
                "-f lavfi -i aevalsrc=0.2*sin(2*PI*330*t)|0.2*sin(2*PI*495*t):d=2", folder.resolve("music.wav"));
        Ffmpeg ffmpeg = new Ffmpeg(Fixtures.TOOLS);
        List<String> notes = new ArrayList<>();
        Soundtrack soundtrack = new Soundtrack(ffmpeg, Scratch.at(folder.resolve("scratch")), SECONDS, notes::add);

        Path track = soundtrack.mix(
                new Soundtrack.Speech(speech, 22_050, List.of(new Ducking.Span(0, 1.5), new Ducking.Span(3, 4.5))),
                withMusic ? new Soundtrack.Music(music, 0, 12) : null);

        String report = ffmpeg.command()
                .input(track)
                .with("-af ebur128=framelog=verbose:peak=true -f null -")
                .run();
        assertThat(notes).isEmpty();
        assertThat(soundtrack.encodings()).isOne();
        assertThat(figure("I", report)).isCloseTo(-14, within(0.2));
        assertThat(figure("Peak", report)).isLessThan(-1);
    }

    @Test
    void aPeakBetweenSamplesIsFound() {
        float[] second = new float[Pcm.RATE];
        for (int sample = 0; sample < second.length; sample++) {
            double fadeIn = Math.min(1, sample / 480.0);
            second[sample] = (float) (fadeIn * Math.sin(Math.PI / 2 * sample + Math.PI / 4));
        }
        Meter meter = new Meter(1, Pcm.STEPS_A_SECOND);

        meter.add(second);

        assertThat(meter.levels().peakDb()).as("3 dB above every sample").isCloseTo(0, within(0.05));
    }

    private static double figure(String name, String report) {
        return Double.parseDouble(report.replaceFirst("(?s).*\\b" + name + ":\\s+(\\S+).*", "$1"));
    }
}
