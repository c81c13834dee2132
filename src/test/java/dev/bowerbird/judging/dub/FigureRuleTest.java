package dev.bowerbird.judging.dub;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.claims.Verdict;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FigureRuleTest {
    private static Optional<Verdict> verdict(String language, String original, String translated) {
        return new FigureRule("en", language).check(original, translated).map(Doubt::verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de | It is 384,400 km away.        | Er ist 384.400 km entfernt.
            de | It drifts 3.8 cm a year.      | Er driftet 3,8 cm im Jahr.
            de | It holds 1,234.5 tonnes.      | Es fasst 1.234,5 Tonnen.
            de | It is 4.5 billion years old.  | Sie ist 4,5 Milliarden Jahre alt.
            de | It peaks at 9:30 pm.          | Der Höhepunkt ist um 21:30 Uhr.
            de | Look up at 9 pm.              | Schau um 21:00 Uhr hinauf.
            de | It was on 12 August 2026.     | Es war am 12.08.2026.
            de | An octopus has 3 hearts.      | Ein Krake hat drei Herzen.
            fr | It is 384,400 km away.        | Elle est à 384\u202F400 km.
            fr | An octopus has three hearts.  | La pieuvre a 3 cœurs.
            es | It is 4.5 billion years old.  | Tiene 4500 millones de años.
            es | It is 4.5 billion years old.  | Tiene 4,5 mil millones de años.
            pt | It is 5 miles long.           | Tem 5 milhas.
            ru | It has 2 million stars.       | В ней 2 миллиона звёзд.
            ar | It is 384,400 km, or 3.8%.    | يبعد ٣٨٤٬٤٠٠ كم أو ٣٫٨٪.
            fa | It was in 1969.               | در سال ۱۹۶۹ بود.
            hi | It is 384,400 km away.        | यह ३,८४,४०० किमी दूर है।
            hi | It has 1.5 million stars.     | इसमें 15 लाख तारे हैं।
            ja | It is 384,400 km away.        | 距離は38万4400キロです。
            ja | It is on August 12.           | ８月１２日です。
            zh | It is 150 million km away.    | 距离1.5亿公里。
            th | It was in 1969.               | ในปี ๑๙๖๙
            """)
    void theSameFigureIsKnownHoweverItIsWritten(String language, String original, String translated) {
        assertThat(verdict(language, original, translated)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de | It is 384,400 km away.        | Er ist 384,400 km entfernt.
            de | It drifts 3.8 cm a year.      | Er driftet 38 cm im Jahr.
            de | It is 4.5 billion years old.  | Sie ist 4,5 Billionen Jahre alt.
            de | It peaks at 9:30 am.          | Der Höhepunkt ist um 21:30 Uhr.
            es | It is 4.5 billion years old.  | Tiene 4,5 billones de años.
            ar | It was in 1969.               | كان في ١٩٩٦.
            zh | It is 150 million km away.    | 距离15亿公里。
            fr | It is 5 miles long.           | Il fait 8 km.
            """)
    void aChangedFigureIsAContradiction(String language, String original, String translated) {
        assertThat(verdict(language, original, translated)).contains(Verdict.CONTRADICTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de | It has 8 arms.                | Er hat viele Arme.
            de | It has many arms.             | Er hat 8 Arme.
            de | It has 2 million stars.       | Sie hat 2 Mio. Sterne.
            """)
    void whatTheRuleCannotFollowIsLeftToTheOwner(String language, String original, String translated) {
        assertThat(verdict(language, original, translated)).contains(Verdict.UNSUPPORTED);
    }
}
