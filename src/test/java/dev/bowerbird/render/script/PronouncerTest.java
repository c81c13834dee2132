package dev.bowerbird.render.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Pronunciation;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PronouncerTest {
    private static final Pronouncer LIST = new Pronouncer(List.of(
            new Pronunciation("Io", "EYE-oh"),
            new Pronunciation("Nice", "neece"),
            new Pronunciation("quay", "key"),
            new Pronunciation("don", "dawn"),
            new Pronunciation("Proxima", "proksima"),
            new Pronunciation("Proxima Cen", "proksima sen tory"),
            new Pronunciation("Le Verrier", "luverryay"),
            new Pronunciation("O'Neill", "oh neel"),
            new Pronunciation("C++", "see plus plus"),
            new Pronunciation("M31", "em thirty-one"),
            new Pronunciation("9", "niner"),
            new Pronunciation("今日", "きょう")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Io's ions, on "Io".       | eye-oh's/ions,/on/eye-oh.
            An Io-like IO             | An/eye-oh-like/eye-oh
            Nice is nice              | neece/is/nice
            Quay, quays               | key,/quays
            don and don't             | dawn/and/don't
            Proxima Cen, or Proxima?  | proksima sen/tory,/or/proksima?
            Ask Le Verrier. O’Neill   | Ask/luverryay/./oh neel
            **M31** in C++ (M310)     | em thirty-one/in/see plus plus/M three hundred ten,
            9 or 9.5 km               | niner/or/nine point five/kilometres
            """)
    void wholeWordsAreSaidAsListedAndCaptionedAsWritten(String line, String said) {
        List<Word> words = Script.words(line, Locale.ENGLISH, LIST);

        assertThat(words).map(Word::spoken).containsExactly(said.split("/", -1));
        assertThat(Word.join(words)).isEqualTo(Word.join(Script.words(line, Locale.ENGLISH)));
    }

    @Test
    void aScriptWithoutSpacesNeedsNone() {
        assertThat(Word.joinSpoken(Script.words("今日は月が出る。", Locale.JAPANESE, LIST)))
                .isEqualTo("きょうは月が出る。");
    }

    @Test
    void onlyTheEntriesThatAScriptNeedsAreKept() {
        assertThat(LIST.usedIn(List.of("A nice *quay*.", "Proxima Cen and its quay")))
                .map(Pronunciation::written)
                .containsExactly("quay", "Proxima Cen");
    }
}
