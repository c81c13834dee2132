package dev.bowerbird.production.readers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.providers.local.RealModels;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadersTest {
    private static final String VIVID = "She was told she would never walk again. Here's what she did the next day.";
    private static final String DRY = "A policy report on sustainable regional infrastructure";

    @Test
    void theShippedWeightsPreferAStoryToAReportByWordsAlone() {
        assertThat(Readers.BY_WORDS.hasItsModel()).isFalse();
        assertThat(Readers.BY_WORDS.pull(VIVID)).isGreaterThan(Readers.BY_WORDS.pull(DRY) + 1);
    }

    /** The values are pinned because a change to the embedding model would silently void the weights. */
    @Test
    void theShippedWeightsFitTheEmbeddingModel() {
        Readers readers = Readers.of(RealModels.get());

        assertThat(readers.hasItsModel()).isTrue();
        assertThat(readers.appeal(VIVID).orElseThrow()).isCloseTo(2.47, within(0.2));
        assertThat(readers.appeal(DRY).orElseThrow()).isCloseTo(-3.71, within(0.2));
    }

    @Test
    void letterCaseAndCurlyQuotesDoNotMatter() {
        assertThat(Readers.BY_WORDS.appeal(VIVID.toUpperCase(Locale.ROOT).replace('\'', '’')))
                .isEqualTo(Readers.BY_WORDS.appeal(VIVID));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ein Oktopus hat drei Herzen.",
                "Warum ist der Himmel blau?",
                "Los pulpos tienen tres corazones",
                "¿Sabías esto?",
                "Este Perro Salvó La Vida De Un Niño Y No Creerás Cómo",
                "Pourquoi le ciel est bleu ?",
                "Il polpo ha tre cuori",
                "O polvo tem três corações",
                "Een octopus heeft drie harten",
                "Ośmiornica ma trzy serca",
                "Gurita memiliki tiga jantung",
                "Почему NASA молчит",
                "タコには心臓が三つある",
                "للأخطبوط ثلاثة قلوب"
            })
    void itAbstainsOnAnotherLanguage(String line) {
        assertThat(Readers.BY_WORDS.appeal(line)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ctenophores bioluminesce iridescently",
                "Erdoğan Meets Orbán",
                "El Niño hits Rio de Janeiro",
                "Van der Sloot marries in prison",
                "Dia De Los Muertos Parade Returns",
                "Die Hard fans die happy",
                "Naïve café owner flambés crème brûlée",
                "What does 木漏れ日 mean?",
                "WTF?!",
                "2014",
                "🐙🐙🐙"
            })
    void anOddEnglishLineIsScored(String line) {
        assertThat(Readers.BY_WORDS.appeal(line).orElseThrow()).isFinite();
    }

    @Test
    void aFarBetterWordingAlwaysWinsAndEqualOnesTakeTurns() {
        List<String> wordings = List.of(DRY, VIVID, VIVID.toLowerCase(Locale.ROOT));
        Random random = new Random(1);

        assertThat(Stream.generate(() -> Readers.BY_WORDS.favourite(wordings, random))
                        .limit(40)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(wordings.subList(1, 3));
    }

    @Test
    void weightsOfAnotherFormatAreRefused() {
        assertThatIOException()
                .isThrownBy(() -> Weights.read(new ByteArrayInputStream(new byte[] {0, 0, 0, 99})))
                .withMessageContaining("format 99");
    }
}
