package dev.bowerbird.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parts that stand in for lists and sets, which would grow with the studio. */
class BoundedMemoryTest {
    @TempDir
    Path folder;

    @Test
    void aSetOfNamesOutgrowsItsFirstTable() throws IOException {
        try (NameSet names = new NameSet()) {
            for (int index = 0; index < 3000; index++) {
                assertThat(names.add(Hashes.of("name " + index))).isTrue();
            }
            for (int index = 0; index < 6000; index++) {
                assertThat(names.contains(Hashes.of("name " + index))).isEqualTo(index < 3000);
            }
            assertThat(names.add(Hashes.of("name 7"))).isFalse();
        }
    }

    @Test
    void aFolderIsGoneThroughInBatches() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : List.of("a", "b", "c", "d", "e", "f")) {
            files.add(Files.createFile(folder.resolve(name)));
        }
        List<Path> seen = new ArrayList<>();

        Folders.inOrder(folder, 2, seen::add);

        assertThat(seen).isEqualTo(files);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "600, 2"})
    void recordsComeBackInOrderFromATreeOfAnyHeight(int count, int leastHeight) throws IOException {
        Archive archive = Archive.findOrCreate(new FolderStorage(folder), new Passphrase("key", 1));
        List<String> records =
                IntStream.range(0, count).mapToObj(index -> "record " + index).toList();
        List<String> read = new ArrayList<>();
        try (PieceWriter pieces = new PieceWriter(archive)) {
            PageWriter writer = new PageWriter(pieces, 8, 400);
            for (String record : records) {
                writer.add(record, record.getBytes(StandardCharsets.UTF_8));
            }
            Pages pages = writer.finish();
            pieces.flush();

            new PageReader(archive::piece, pages).each(record -> read.add(new String(record, StandardCharsets.UTF_8)));

            assertThat(pages.height()).isGreaterThanOrEqualTo(leastHeight);
        }
        assertThat(read).isEqualTo(records);
    }

    @Test
    void aTreeIsDeletedWithoutWhatItsLinksLeadTo(@TempDir Path root) throws IOException {
        Path kept =
                Files.writeString(Files.createDirectory(root.resolve("other")).resolve("kept"), "kept");
        Path deep = Files.createDirectories(root.resolve("tree/a/b"));
        Files.writeString(deep.resolve("file"), "gone");
        Files.createSymbolicLink(deep.resolve("link"), root.resolve("other"));

        Trees.delete(root.resolve("tree"));
        Trees.delete(root.resolve("never there"));

        assertThat(root.resolve("tree")).doesNotExist();
        assertThat(kept).hasContent("kept");
    }
}
