package dev.bowerbird.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.library.Uploads.Arrival;
import dev.bowerbird.library.Uploads.Fate;
import dev.bowerbird.library.Uploads.Receipt;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UploadsTest {
    @TempDir
    Path folder;

    private StudioFolder studio;
    private Uploads uploads;
    private Path tides;
    private Path octopus;

    @BeforeEach
    void openLibrary() throws IOException {
        studio = new StudioFolder(folder.resolve("studio")).create();
        uploads = new Uploads(studio, new Library(studio, Fixtures.TOOLS));
        tides = Files.writeString(folder.resolve("tides"), Resources.text("samples/tides.md"));
        octopus = Files.writeString(folder.resolve("octopus"), Resources.text("samples/octopus.txt"));
    }

    private Receipt add(String into, String name, Path content, boolean replace) throws IOException {
        return uploads.add(into, List.of(new Arrival(name, content)), replace).getFirst();
    }

    @Test
    void eachFileIsTakenOrRefusedByItself() throws IOException {
        Path huge = folder.resolve("huge");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(10_000_001);
        }
        Path playlist = Files.writeString(folder.resolve("playlist"), "ffconcat version 1.0\nfile other.mp4\n");

        List<Receipt> receipts = uploads.add(
                "sea/ notes /",
                List.of(
                        new Arrival("logo.svg", tides),
                        new Arrival("huge.txt", huge),
                        new Arrival("fake.jpg", tides),
                        new Arrival("list.mp4", playlist),
                        new Arrival("credits.csv", tides),
                        new Arrival("Mare\u0301e 潮.MD", tides)),
                false);

        assertThat(receipts)
                .extracting(Receipt::outcome)
                .containsExactly(
                        Fate.UNKNOWN_KIND, Fate.TOO_LARGE, Fate.UNUSABLE, Fate.UNUSABLE, Fate.UNUSABLE, Fate.ADDED);
        assertThat(receipts.get(1).reason()).contains("10 MB");
        try (Stream<Path> files = Files.walk(studio.library())) {
            assertThat(files.filter(Files::isRegularFile))
                    .containsExactly(studio.library().resolve("sea/notes/Marée 潮.MD"));
        }
    }

    @Test
    void boxesAreTakenBesideTheMemeTemplatesIfTheyCanBeRead() throws IOException {
        Path boxes = Files.writeString(folder.resolve("boxes"), "file,left,top,width,height\ncat.png,0,0,50,50\n");

        assertThat(add("", "boxes.csv", boxes, false).reason()).contains("folder \"memes\"");
        assertThat(add("memes", "boxes.csv", tides, false).reason()).contains("no header row");
        assertThat(add("memes", "Boxes.CSV", boxes, false).outcome()).isEqualTo(Fate.ADDED);
        Files.createFile(studio.library().resolve("memes/cat.png"));
        assertThat(BoxesFile.in(studio.library().resolve("memes"))).containsOnlyKeys("cat");
    }

    @Test
    void aFileIsReplacedOnlyOnRequest() throws IOException {
        add("", "sea.txt", tides, false);

        assertThat(add("", "sea.txt", tides, false).outcome()).isEqualTo(Fate.UNCHANGED);
        assertThat(add("", "SEA.txt", octopus, false).outcome()).isEqualTo(Fate.NAME_TAKEN);
        assertThat(add("", "sea.txt", Files.createFile(folder.resolve("empty")), true)
                        .refused())
                .isTrue();
        assertThat(studio.library().resolve("sea.txt")).hasSameBinaryContentAs(tides);
        assertThat(add("", "sea.txt", octopus, true).outcome()).isEqualTo(Fate.REPLACED);
        assertThat(studio.library().resolve("sea.txt")).hasSameBinaryContentAs(octopus);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "..",
                "../steering.md",
                "a/../../x.md",
                "/x.md",
                "..\\x.md",
                "C:x.md",
                ".hidden.md",
                " .x.md",
                "~$x.md",
                "a//x.md",
                "\uFF0E\uFF0E",
                "a\uFF0Fx.md",
                "a\u2215x.md",
                "x\u202Edm.exe.md",
                "x\0.md",
                "x\n.md",
                "\u200B.x.md"
            })
    void aPathThatCouldLeaveOrHideIsRefusedAsFolderAndAsName(String path) throws IOException {
        assertThatThrownBy(() -> add(path, "x.md", tides, true)).isInstanceOf(BadInputException.class);
        assertThat(add("", path, tides, true).refused()).isTrue();
        assertThat(studio.library()).isEmptyDirectory();
    }

    @Test
    void linksAreNotFollowed() throws IOException {
        Path outside = Files.createDirectory(folder.resolve("outside"));
        Files.createSymbolicLink(studio.library().resolve("out"), outside);
        Files.createSymbolicLink(studio.library().resolve("x.md"), outside.resolve("x.md"));

        assertThatThrownBy(() -> add("OUT/deeper", "x.md", tides, true)).hasMessageContaining("link");
        assertThat(add("", "x.md", tides, true).reason()).contains("link");
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void theSamplesCanBeAddedTwice() throws IOException {
        assertThat(uploads.addSamples())
                .extracting(Receipt::outcome)
                .containsOnly(Fate.ADDED)
                .hasSize(3);
        assertThat(uploads.addSamples()).extracting(Receipt::outcome).containsOnly(Fate.UNCHANGED);
    }
}
