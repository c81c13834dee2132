package dev.bowerbird.render.speech;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CachedVoiceTest {
    private static final List<Word> SENTENCE = Script.words("Look up.", Locale.ENGLISH);
    private static final Utterance SPOKEN = new Utterance(new short[] {1, -2, 300}, 16_000, Cue.spread(SENTENCE, 1));

    @TempDir
    Path folder;

    private int timesSpoken;

    @Test
    void aSentenceIsSpokenOnceAndTouchedWhenItIsUsed() throws IOException {
        voice(folder).speak(SENTENCE);
        Files.setLastModifiedTime(file(), FileTime.fromMillis(0));

        Utterance again = voice(folder).speak(SENTENCE);

        assertThat(again).usingRecursiveComparison().isEqualTo(SPOKEN);
        assertThat(timesSpoken).isOne();
        assertThat(Files.getLastModifiedTime(file()).toMillis()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 4, 20, 44, 100})
    void aFileOfTheWrongLengthIsSpokenAgainAndMended(int length) throws IOException {
        voice(folder).speak(SENTENCE);
        Files.write(file(), Arrays.copyOf(Files.readAllBytes(file()), length));

        assertThat(voice(folder).speak(SENTENCE).pcm()).isEqualTo(SPOKEN.pcm());
        voice(folder).speak(SENTENCE);

        assertThat(timesSpoken).isEqualTo(2);
    }

    @Test
    void aFolderThatCannotBeWrittenStopsNothing() throws IOException {
        Path notAFolder = Files.createFile(folder.resolve("file"));

        assertThat(voice(notAFolder).speak(SENTENCE).pcm()).isEqualTo(SPOKEN.pcm());
    }

    private Voice voice(Path cache) {
        Voice counted = _ -> {
            timesSpoken++;
            return SPOKEN;
        };
        return new CachedVoice(counted, "a voice", cache);
    }

    private Path file() {
        return folder.toFile().listFiles()[0].toPath();
    }
}
