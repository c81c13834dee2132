package dev.bowerbird.director.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DaySpanTest {
    private static final LocalDate THURSDAY = LocalDate.of(2027, 3, 4);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Tuesday's                | PAST   | 2027-03-02 | 2027-03-02
            on TUESDAY               | FUTURE | 2027-03-09 | 2027-03-09
            thurs                    | PAST   | 2027-03-04 | 2027-03-04
            last Thursday            | PAST   | 2027-02-25 | 2027-02-25
            next Thursday            | FUTURE | 2027-03-11 | 2027-03-11
            yesterday                | PAST   | 2027-03-03 | 2027-03-03
            next_week                | FUTURE | 2027-03-08 | 2027-03-14
            last week                | PAST   | 2027-02-22 | 2027-02-28
            the weekend              | FUTURE | 2027-03-06 | 2027-03-07
            next month               | FUTURE | 2027-04-01 | 2027-04-30
            in the last 14 days      | PAST   | 2027-02-19 | 2027-03-04
            next 2 weeks             | FUTURE | 2027-03-05 | 2027-03-18
            Friday to Monday         | FUTURE | 2027-03-05 | 2027-03-08
            2027-03-08 to 2027-03-14 | FUTURE | 2027-03-08 | 2027-03-14
            2027-03-08..2027-03-14   | FUTURE | 2027-03-08 | 2027-03-14
            Tue 2027-03-02           | PAST   | 2027-03-02 | 2027-03-02
            1 March to 3 March       | PAST   | 2027-03-01 | 2027-03-03
            2 January                | FUTURE | 2028-01-02 | 2028-01-02
            December 24              | PAST   | 2026-12-24 | 2026-12-24
            """)
    void readsDaysAsPeopleNameThem(String typed, DaySpan.Lean lean, LocalDate first, LocalDate last) {
        assertThat(DaySpan.parse(typed, THURSDAY, lean)).isEqualTo(new DaySpan(first, last));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"soon", "01/02/2027", "2027-03-14 to 2027-03-08", "2027-01-01 to 2028-01-01", "next 0 days"})
    void guessesNothing(String typed) {
        assertThatThrownBy(() -> DaySpan.parse(typed, THURSDAY, DaySpan.Lean.FUTURE))
                .isInstanceOf(BadInputException.class);
    }
}
