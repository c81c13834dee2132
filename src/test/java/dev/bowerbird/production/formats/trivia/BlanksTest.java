package dev.bowerbird.production.formats.trivia;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.language.Tagger;
import dev.bowerbird.production.explainer.statements.Names;
import dev.bowerbird.production.explainer.statements.Subject;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlanksTest {
    private static final Tagger TAGGER = new Tagger();

    private static Optional<Blank> asked(String sentence) {
        Article article =
                new Article("a.md", "Facts", List.of(Passage.of("", sentence + ". They saw Mars and Titan.")));
        Names names = new Subject(article).names();
        Phrase tagged = TAGGER.tag(sentence);
        return Blanks.in(tagged, names).or(() -> Choices.in(tagged, names));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            The Nile is about 6,650 km long | Roughly how long is the Nile? | 6,650 kilometers
            Roughly 71% of Earth is ocean | Roughly what percentage of Earth is ocean? | 71%
            The rock formed 2.5 billion years ago | How long ago did the rock form? | 2.5 billion years
            The rocks formed between 4.5 and 4.6 billion years ago | Roughly how long ago did the rocks form? | 4.5 billion years
            An octopus has three hearts | How many hearts does an octopus have? | 3 hearts
            The canal carries 12% of world trade | What percentage of world trade does the canal carry? | 12%
            Mars has a diameter of 6790 kilometers | What is the diameter of Mars? | 6,790 kilometers
            It takes 687 days for Mars to orbit the Sun | How long does it take for Mars to orbit the Sun? | 687 days
            The reef is 40 km from the coast | How far is the reef from the coast? | 40 kilometers
            In 1889, the tower opened | In what year did the tower open? | 1889
            The bridge opened on 17 November 1869 | In what year did the bridge open? | 1869
            The zip was invented during the 1890s | In which decade was the zip invented? | 1890s
            The volcano last erupted in 1707, when ash fell on the city | In what year did the volcano last erupt? | 1707
            The top of a wave is called the crest | What is the top of a wave called? | the crest
            Titan is the largest moon of Saturn | What is the largest moon of Saturn? | Titan
            Titan was discovered by Christiaan Huygens in 1655 | Who discovered Titan? | Christiaan Huygens
            The hills are wettest in March | In which month are the hills wettest? | March
            Titan is larger than Mercury | Is Titan larger or smaller than Mercury? | Larger
            The island is south of the equator | Is the island north or south of the equator? | South
            Sharks do not have bones | Do sharks have bones? | No
            Titan always shows the same face to Saturn | Does Titan always show the same face to Saturn? | Yes
            """)
    void asksAsAPersonWould(String sentence, String question, String answer) {
        assertThat(asked(sentence)).hasValueSatisfying(blank -> {
            assertThat(blank.question()).isEqualTo(question);
            assertThat(blank.answer()).isEqualTo(answer);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Io has more than 100 volcanoes
            The ice is up to 20 kilometers thick
            The trip takes 6 to 9 months
            The trip takes between 6 and 9 months
            The queue is 30 meters or more
            The lake may be 40 meters deep
            The peak is 8 kilometers (5 miles) high
            The Apollo 11 astronauts landed safely
            The crest is also called the peak
            The town grew in 1850 and 1860
            The town grew during the 1850s
            The agency launched a satellite in 1990
            The mayor renamed the fort that was built in 1850
            Titan is the most beautiful moon of Saturn
            Titan is one of the largest moons of Saturn
            The old towns have larger parks
            Titan may be older than Saturn
            Most lakes are deeper than the harbour
            Sharks are not only hunters
            Sharks do not always hunt at night
            """)
    void asksNothingThatAnotherAnswerWouldFitOrThatGivesItselfAway(String sentence) {
        assertThat(asked(sentence)).isEmpty();
    }
}
