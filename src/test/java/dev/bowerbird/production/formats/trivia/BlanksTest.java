package dev.bowerbird.production.formats.trivia;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlanksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The Nile is about 6,650 km long | The Nile is about how many kilometers long? | 6,650 kilometers
            Roughly 71% of Earth is ocean | About what percentage of Earth is ocean? | 71%
            The rock formed 2.5 billion years ago | The rock formed how many years ago? | 2.5 billion years
            An octopus has three hearts | An octopus has how many hearts? | 3 hearts
            In 1889, the tower opened | The tower opened in which year? | 1889
            The canal opened on 17 November 1869 | The canal opened in which year? | 1869
            Radio spread during the 1920s | Radio spread in which decade? | 1920s
            The top of a wave is called the crest | The top of a wave is called what? | the crest
            """)
    void asksForAnAmountADateOrAName(String sentence, String question, String answer) {
        assertThat(Blanks.in(sentence, true)).hasValueSatisfying(blank -> {
            assertThat(blank.question()).isEqualTo(question);
            assertThat(blank.answer()).isEqualTo(answer);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Io has more than 100 volcanoes", "The ice is up to 20 kilometers thick",
                        "The trip takes 6 to 9 months",
                "The trip takes between 6 and 9 months", "The queue is 30 meters or more",
                        "The lake is not 40 meters deep",
                "The lake may be 40 meters deep", "The peak is 8 kilometers (5 miles) high",
                        "The Apollo 11 astronauts landed safely",
                "The crest is also called the peak", "The town grew in 1850 and 1860"
            })
    void asksNothingThatAnotherAnswerWouldFitOrThatGivesItselfAway(String sentence) {
        assertThat(Blanks.in(sentence, true)).isEmpty();
    }
}
