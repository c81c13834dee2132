package dev.bowerbird.ideas.likeness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Meaning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LikenessTest {
    private final List<String> read = new ArrayList<>();

    @TempDir
    Path folder;

    private Embedder model(float... direction) {
        return text -> {
            read.add(text);
            return new Meaning(direction);
        };
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Drug lord held                          | true
            Los Angeles floods                      | true
            Rio de Janeiro bans cars                | true
            Māori art                               | true
            Why a café in Paris never closes        | true
            Dozens die in border war                | true
            Warum ist der Himmel blau?              | false
            Der Mond                                | false
            ¿Por qué brillan las estrellas?         | false
            Pourquoi le ciel est bleu               | false
            Reações dos partidos ao veto            | false
            Почему небо голубое                     | false
            梅雨: rainy                              | false
            2027                                    | false
            """)
    void onlyEnglishGoesToTheModel(String text, boolean english) {
        assertThat(new Likeness(() -> Optional.of(model(1))).meaning(text).isPresent())
                .isEqualTo(english);
    }

    @Test
    void withoutTheModelOrEnglishTheWordsDecide() {
        Likeness likeness = new Likeness(() -> Optional.of(model(1)));

        assertThat(Likeness.OF_WORDS.between("a b", "b c")).isEqualTo(1.0 / 3);
        assertThat(Likeness.OF_WORDS.asRewording("red fox", "red fox")).isZero();
        assertThat(likeness.between("Warum ist das so", "Wie geht es dir")).isZero();
    }

    @Test
    void numbersCountWhenTheyConflict() {
        Likeness likeness = new Likeness(() -> Optional.of(model(1)));

        assertThat(likeness.between("5 killed", "17 killed")).isEqualTo(0.8);
        assertThat(likeness.between("Five killed", "5 killed, 1,200 flee")).isEqualTo(1);
        assertThat(likeness.between("1200 flee", "1,200 flee")).isEqualTo(1);
    }

    @Test
    void aLaterRunFindsTheMeaningUnlessItIsDamagedOrOfAnotherModel() throws IOException {
        new StoredMeanings(model(0.6f, 0.8f), folder).meaning("tides");
        Meaning again = new StoredMeanings(model(0.6f, 0.8f), folder).meaning("tides");
        assertThat(again.direction()).containsExactly(0.6f, 0.8f);
        assertThat(read).containsOnlyOnce("tides");

        Files.writeString(files().getFirst(), "AAAA");
        assertThat(new StoredMeanings(model(0.6f, 0.8f), folder)
                        .meaning("tides")
                        .direction())
                .containsExactly(0.6f, 0.8f);
        assertThat(new StoredMeanings(model(-0.6f, 0.8f), folder)
                        .meaning("tides")
                        .direction())
                .containsExactly(-0.6f, 0.8f);
    }

    @Test
    void theFolderDoesNotGrowWithoutEnd() throws IOException {
        StoredMeanings stored = new StoredMeanings(model(1), folder, 10);
        IntStream.range(0, 11).forEach(index -> stored.meaning("topic " + index));

        new StoredMeanings(model(1), folder, 10).meaning("one more");

        assertThat(files()).hasSize(6);
    }
}
