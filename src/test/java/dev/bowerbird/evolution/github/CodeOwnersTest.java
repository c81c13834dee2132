package dev.bowerbird.evolution.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeOwnersTest {
    @Test
    void theWrittenFileLocksAllButTheVariants(@TempDir Path checkout) throws IOException {
        Files.createDirectory(checkout.resolve(".github"));

        assertThat(CodeOwners.lockedIn(checkout)).isFalse();
        String text = Files.readString(CodeOwners.write(checkout, List.of("owner", "@some/team")));
        assertThat(CodeOwners.lockedIn(checkout)).isTrue();

        assertThat(text.lines().filter(line -> !line.isEmpty() && !line.startsWith("#")))
                .containsExactly("* @owner @some/team", "/variants/");
        assertThat(CodeOwners.locks(text)).isTrue();
        assertThat(CodeOwners.locks(text + "/docs/ @another # the manual\n")).isTrue();
    }

    /** GitHub matches patterns as git does its ignore rules, and the last line that matches counts. */
    @ParameterizedTest
    @CsvSource({
        ".github/CODEOWNERS, true",
        ".github/workflows/gate.yml, true",
        "pom.xml, true",
        "src/main/resources/variants/variant_1/manifest.json, true",
        "variants.md, true",
        "variants-old/manifest.json, true",
        "variants, true",
        "variants/EXPERIMENTS_LOG.md, false",
        "variants/variant_2/prompts/writer.md, false"
    })
    void byGitsOwnMatchingOnlyTheVariantsHaveNoOwner(String path, boolean owned) {
        List<String> matching = CodeOwners.text(List.of("owner"))
                .lines()
                .filter(line -> new FastIgnoreRule(line.split(" ", -1)[0]).isMatch(path, false))
                .toList();

        assertThat(matching.getLast().endsWith(" @owner")).isEqualTo(owned);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "# * @owner", "*", "/src/ @owner", "* @owner\n/.github/", "* @owner\nvariants/", "* owner"})
    void aFileWithAGapLocksNothing(String text) {
        assertThat(CodeOwners.locks(text)).isFalse();
    }

    @Test
    void theProjectsOwnFileEitherLocksOrSaysThatItDoesNot() throws IOException {
        String text = Files.readString(Path.of(CodeOwners.FILE));

        assertThat(CodeOwners.locks(text)).isNotEqualTo(text.contains("it locks nothing"));
    }

    @Test
    void whatIsNoHandleOrNoCheckoutIsRefused(@TempDir Path folder) {
        assertThatThrownBy(() -> CodeOwners.text(List.of("owner\n/src/"))).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> CodeOwners.write(folder, List.of("owner"))).hasMessageContaining("--dir");
    }
}
