package dev.bowerbird.render.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Voiceover;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GivenTimesTest {
    private static final List<Word> LINE = Script.words("It drifts 3.8 cm, slowly.", Locale.ENGLISH);

    /** Each token that is heard takes one second. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            it drifts 3.8 cm slowly                         | 0 1 2 3 4
            It drifts three point eight centimeters slowly  | 0 1 2 5 6
            it drift 3 8 cm slow lee                        | 0 1 2 4 5
            """)
    void wordsAreFoundHoweverTheyWereWrittenDown(String heard, String starts) {
        assertThat(GivenTimes.cues(LINE, oneEachSecond(heard)).orElseThrow())
                .map(cue -> String.valueOf(Math.round(cue.start())))
                .containsExactly(starts.split(" ", -1));
    }

    @Test
    void theTimesOfOtherWordsAreNotUsed() {
        assertThat(GivenTimes.cues(LINE, oneEachSecond("Thanks for watching"))).isEmpty();
        assertThat(GivenTimes.cues(LINE, List.of())).isEmpty();
    }

    private static List<Voiceover.Said> oneEachSecond(String heard) {
        String[] tokens = heard.split(" ", -1);
        return IntStream.range(0, tokens.length)
                .mapToObj(i -> new Voiceover.Said(tokens[i], i, i + 1))
                .toList();
    }
}
