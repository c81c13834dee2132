package dev.bowerbird.director.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuotationTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hi. No more puns in openings. Thanks!       | PUNS  in openings  | No more puns in openings.
            no more puns                                | No more puns.      | no more puns
            Don’t shout. Ever. Bye.                     | don't shout, ever  | Don’t shout. Ever.
            Never use~puns in a title.                  | puns in a title    | Never use~puns in a title.
            Avoid these:~- Puns.~- Emoji.~~Thanks.      | emoji              | Avoid these:~- Puns.~- Emoji.
            No clichés, e.g. Mind blown. Good.          | mind blown         | No clichés, e.g. Mind blown.
            こんにちは。だじゃれは使わないで。                | だじゃれは使         | だじゃれは使わないで。
            """)
    void aQuoteIsWidenedToWholeSentences(String said, String quote, String kept) {
        assertThat(Quotation.sentences(quote, List.of(said.replace('~', '\n')))).contains(kept.replace('~', '\n'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"more puns please", "publish everything", "...", "o"})
    void otherWordsAreNotTheOwners(String quote) {
        assertThat(Quotation.sentences(quote, List.of("No more puns."))).isEmpty();
    }
}
