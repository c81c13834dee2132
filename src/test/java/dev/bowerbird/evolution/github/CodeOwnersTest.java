package dev.bowerbird.evolution.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeOwnersTest {
    @Test
    void theWrittenFileLocksAllButTheVariants(@TempDir Path checkout) throws IOException {
        Files.createDirectory(checkout.resolve(".github"));

        String text = Files.readString(CodeOwners.write(checkout, List.of("owner", "@some/team")));

        assertThat(text.lines().filter(line -> !line.isEmpty() && !line.startsWith("#")))
                .containsExactly("* @owner @some/team", "/variants/");
        assertThat(CodeOwners.locks(text)).isTrue();
        assertThat(CodeOwners.locks(text + "/docs/ @another # the manual\n")).isTrue();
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
