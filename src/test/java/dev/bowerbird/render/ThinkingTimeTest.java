package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Scene;
import dev.bowerbird.render.speech.Narration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThinkingTimeTest {
    private static final int RATE = 22_050;

    @Test
    void aQuestionGetsThreeSecondsOfTickingAndItsAnswerStaysInStep(@TempDir Path folder) throws IOException {
        Drawing.Quiz asked = new Drawing.Quiz(1, 1, "Which?", List.of("This", "That"), 2, false, null);
        byte[] spoken = new byte[2 * 2 * RATE];
        spoken[2 * RATE] = 77;
        Path pcm = Files.write(folder.resolve("speech.pcm"), spoken);
        Narration.Take second = new Narration.Take(List.of(), 30);

        Narration paused = ThinkingTime.addedTo(
                new Narration("espeak", List.of(second, second), pcm, RATE),
                Stream.of(asked, asked.revealing(""))
                        .map(quiz -> new Scene("", null, null, null, quiz, List.of()))
                        .toList());

        byte[] sound = Files.readAllBytes(pcm);
        assertThat(paused.takes()).extracting(Narration.Take::frames).containsExactly(120, 30);
        assertThat(sound).hasSize(2 * 5 * RATE);
        assertThat(sound[2 * 4 * RATE]).isEqualTo((byte) 77);
        assertThat(IntStream.of(1, 2, 3)).allMatch(tick -> sound[2 * (tick * RATE + 4) + 1] > 20);
    }
}
