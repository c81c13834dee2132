package dev.bowerbird.genome;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantsFolderTest {
    @TempDir
    Path folder;

    private VariantsFolder.Population withVariant(String genome, String prompt) throws IOException {
        String manifest =
                "{\"format\": 1, \"id\": \"a\", \"parent\": \"b\", \"created_at\": \"2027-01-01\", \"genome\": "
                        + genome + "}";
        WholeFiles.write(folder.resolve("a/manifest.json"), manifest);
        WholeFiles.write(folder.resolve("a/prompts/writer.md"), prompt);
        return new VariantsFolder(folder).read();
    }

    private String hash(String genome, String prompt) throws IOException {
        return withVariant(genome, prompt).variants().getFirst().genomeHash();
    }

    @Test
    void manyMaySeedAtOnce(@TempDir Path studio) throws Exception {
        VariantsFolder shared = new VariantsFolder(studio.resolve("variants"));
        Callable<Integer> seeding = () -> {
            shared.seed();
            return shared.read().variants().size();
        };

        try (ExecutorService threads = Executors.newFixedThreadPool(4)) {
            for (Future<Integer> seen : threads.invokeAll(Collections.nCopies(4, seeding))) {
                assertThat(seen.get()).isEqualTo(1);
            }
        }
    }

    @Test
    void aNewStudioGetsEveryShippedFileInAGitRepository() throws Exception {
        Path variants = folder.resolve("variants");
        new VariantsFolder(variants).seed();

        try (Git git = Git.open(variants.toFile());
                Stream<Path> shipped = Files.walk(Path.of("variants"))) {
            assertThat(git.log().call()).hasSize(1);
            assertThat(git.status().call().isClean()).isTrue();
            assertThat(shipped.filter(Files::isRegularFile)
                            .map(file -> Path.of("variants").relativize(file).toString()))
                    .containsExactlyInAnyOrderElementsOf(VariantsFolder.SHIPPED);
        }
        assertThat(new VariantsFolder(variants)
                        .read()
                        .variants()
                        .getFirst()
                        .genome()
                        .canonicalLines())
                .hasSameSizeAs(Genes.ALL);
    }

    @Test
    void theHashIsOfTheDeclaredGenesAndPromptsAlone() throws IOException {
        assertThat(hash("{\"tts_rate\": 10, \"tone\": \"plain\"}", "Be brief.\n"))
                .isEqualTo(Hashes.of("tone=plain\ntts_rate=10\nprompts/writer.md=" + Hashes.of("Be brief.\n")))
                .isEqualTo(hash("{\"tone\": \"Plain\", \"tts_rate\": 10.0}", "Be brief.\r\n"))
                .isNotEqualTo(hash("{\"tts_rate\": 11, \"tone\": \"plain\"}", "Be brief.\n"))
                .isNotEqualTo(hash("{\"tts_rate\": 10, \"tone\": \"plain\"}", "Be bold.\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"tts_rate": 90}       | from -10 to 40
            {"tts_rate": "fast"}   | from -10 to 40
            {"boldness": 2.5}      | steps of 1
            {"voice": "lessac"}    | one of john, ljspeech
            {"flash_frame": 1}     | true or false
            {"budget": 50}         | no gene "budget"
            []                     | must be an object
            {                      | not valid JSON
            """)
    void aBadVariantIsNamedAndSkipped(String genome, String message) throws IOException {
        VariantsFolder.Population population = withVariant(genome, "");

        assertThat(population.variants()).isEmpty();
        assertThat(population.problems()).singleElement().asString().contains("variants/a", message);
    }
}
