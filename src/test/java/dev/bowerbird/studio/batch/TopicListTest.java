package dev.bowerbird.studio.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.VideoSpec;
import java.time.LocalDate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopicListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tides\nSun, Moon and stars\nComets",
                "\uFEFF# My ideas\r\n\r\n- Tides\r\n- [ ] Sun, Moon and stars\r\n- tides?\r\n3. Comets\r\n",
                "Ideas for June:\nTides\n\"Sun, Moon and stars\"\nComets,,",
                "TOPIC\nTides\nSun, Moon and stars\n\nComets",
                "Topics,,\n,,\nNo.,Topic,Notes\n1,Tides,\n,,\n2,\"Sun, Moon and stars\",soon\n3,Comets,",
                "sep=;\nTitle;Subject\nx;Tides\ny;Sun, Moon and stars\nTitle;Subject\nz;Comets",
                "| Topic | Notes |\n|---|---|\n| Tides | |\n| Sun, Moon and stars | |\n| Comets | |",
                "Tides; \"Sun, Moon and stars\"; Comets",
                "Tides; Sun, Moon and stars; Comets",
            })
    void anyLayoutGivesTheSameTopics(String text) {
        assertThat(TopicList.read(text))
                .extracting(ListedTopic::topic)
                .containsExactly("Tides", "Sun, Moon and stars", "Comets");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Date\tLength (s)\tTopic\tAspect ratio\tType\n3 March 2027\t0:45\tTides\t16:09:00\tQuizzes",
                "topic,format,seconds,aspect,date\nTides,quiz,45 s,wide,2027-03-03",
                "Tides;quiz;45;16:9;2027-03-03",
            })
    void optionalColumnsAreReadInAnyOrder(String text) {
        assertThat(TopicList.read(text))
                .containsExactly(new ListedTopic(
                        "Tides", Category.QUIZ, new VideoSpec(Aspect.WIDE, 45), LocalDate.of(2027, 3, 3), null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'topic,seconds\nTides,30\n\nComets,900'|Line 4 of the list: A length of 900 s is out of range",
                "'topic;date\nTides;01/02/2027'|Line 2 of the list: \"01/02/2027\" is not a date",
                "'topic,source\nTides,tides.md'|must begin with https://",
                "'what\twho\nTides\tme'|Begin the list with a header",
                "'topic\n\n'|has no topics",
            })
    void aListThatCannotBeUsedIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> TopicList.read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRowThatWasStoredWithoutATakeIsTheOwnersAndKeepsItsKey() {
        ListedTopic stored = Json.read("{\"topic\": \"tides\", \"spec\": {}}", ListedTopic.class);

        assertThat(stored).isEqualTo(TopicList.read("topic\ntides\n").getFirst());
        assertThat(stored.byDirector()).isFalse();
        assertThat(stored.key()).hasSize(16);
    }

    @Test
    void aListPastTheLimitIsRefused() {
        String list = IntStream.rangeClosed(0, TopicList.MOST_TOPICS)
                .mapToObj(number -> "Topic " + number)
                .collect(Collectors.joining("\n"));

        assertThatThrownBy(() -> TopicList.read(list)).hasMessageContaining("501 topics");
    }

    @Test
    void aSpreadsheetsTotalAndItsMarksForNoValueAreNotRead() {
        String saved = "topic,format,seconds,source\nTides,Quiz.,２０,-\nTotal eclipses,n/a,#N/A,\nTotal,,200,";

        assertThat(TopicList.read(saved))
                .hasSize(2)
                .isEqualTo(TopicList.read("topic,format,seconds\nTides,quiz,20\nTotal eclipses,,"));
    }
}
