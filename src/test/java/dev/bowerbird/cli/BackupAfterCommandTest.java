package dev.bowerbird.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupAfterCommandTest {
    private static final String LOCK = "data/backups/presence.lock";

    @TempDir
    Path studio;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password",
                "init",
                "library",
                "library list",
                "library edit a.md",
                "genes unpin voice",
                "signals"
            })
    void theseAreRestoredBefore(String line) {
        assertThat(((Action.Standalone) Invocation.parse(line.split(" ", -1)).action()).writesToStudio())
                .isTrue();
    }

    @Test
    void onlyACommandThatWritesEntersTheStudio() throws IOException {
        Files.createDirectory(studio.resolve("data"));

        assertThat(run("sky", "--help")).isZero();
        assertThat(studio.resolve(LOCK)).doesNotExist();

        assertThat(run("password", "--remove")).isZero();
        assertThat(studio.resolve(LOCK)).exists();
    }

    @Test
    void withNothingToRestoreEnteringMakesNoStudio() {
        assertThat(run("password", "--remove")).isZero();

        assertThat(studio.resolve(LOCK)).doesNotExist();
    }

    private int run(String command, String option) {
        Invocation invocation = Invocation.parse(command, option, "--studio=" + studio);
        return BackupAfterCommand.standalone((Action.Standalone) invocation.action(), invocation.options());
    }
}
