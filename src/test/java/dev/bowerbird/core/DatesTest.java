package dev.bowerbird.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-02-01",
                "2027-2-1",
                "2027/02/01",
                "20270201",
                "1 February 2027",
                "1 feb 2027",
                "Feb 1, 2027",
                "1-Feb-27",
                "1 février 2027",
                "1 февраля 2027 г.",
                "2027年2月1日",
                " 2027-02-01 "
            })
    void readsEverySpellingThatMeansOneDay(String typed) {
        assertThat(Dates.parse(typed)).isEqualTo(LocalDate.of(2027, 2, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"01/02/2027", "2027-02-30", "soon", "Feb 2027", "1 Feb Mar 2027", ""})
    void refusesTheAmbiguousAndTheImpossible(String typed) {
        assertThatThrownBy(() -> Dates.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2027-01-31");
    }
}
