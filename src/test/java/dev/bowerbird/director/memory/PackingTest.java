package dev.bowerbird.director.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackingTest {

    @Test
    void aPackedMemoryReadsAndChangesAsBefore(@TempDir Path folder) throws IOException {
        Memory.init(folder.resolve("agent"));
        Memory memory = new Memory(new StudioFolder(folder), folder.resolve("agent"), Clock.systemUTC(), _ -> {});
        MemoryCommit kept = new Preferences(memory).keep("No puns.", "").orElseThrow();

        Packing.now(memory);

        assertThat(memory.folder().resolve(".git/objects/pack")).isDirectoryContaining("glob:**.pack");
        assertThat(memory.notes("system/")).map(MemoryNote::text).containsExactly("No puns.");
        memory.revert(kept.id());
        assertThat(memory.notes("system/")).isEmpty();
    }
}
