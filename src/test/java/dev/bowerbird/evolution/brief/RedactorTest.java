package dev.bowerbird.evolution.brief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactorTest {
    private final Redactor redactor = new Redactor(List.of("correct horse"), List.of("main", "night-sky"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            my password is correct horse, oops            | my password is [removed], oops
            Not for Night-Sky viewers                     | Not for [removed] viewers
            like main-2027-03-01-2 but shorter            | like [removed] but shorter
            see https://example.org/a?key=1 for the style | see [removed] for the style
            ask owner@example.org or @thechannel          | ask [removed] or [removed]
            channel UCabcdefghijklmnopqrstuv grows        | channel [removed] grows
            pasted a1b2c3d4e5f6a7b8c9d0e1f2 by mistake    | pasted [removed] by mistake
            """)
    void whatTellsIsRemoved(String said, String told) {
        assertThat(redactor.remark(said)).isEqualTo(told);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The main point comes at 0:21, too late.",
                "Counterrevolutionaries are 384,400 km away.",
                "Кінець задовгий."
            })
    void ordinaryWordsStay(String said) {
        assertThat(redactor.remark(said)).isEqualTo(said);
    }
}
