package dev.bowerbird.operations.pruning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.HandClock;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilePrunerTest {
    private static final String RANDOM = "0f8fad5b-d9cb-469f-a165-70867728950e";

    @TempDir
    Path folder;

    private final HandClock clock = new HandClock(Instant.now());

    private List<Path> files(String... names) throws IOException {
        List<Path> made = new ArrayList<>();
        for (String name : names) {
            Path file = folder.resolve(name.replace("*", RANDOM));
            Files.createDirectories(file.getParent());
            made.add(Files.writeString(file, "12345"));
        }
        return made;
    }

    private List<Heap> prune(Duration later, Rule rule, boolean dryRun) throws IOException {
        clock.pass(later);
        return new FilePruner(
                        new StudioFolder(folder.resolve("studio")),
                        folder.resolve("cache"),
                        folder.resolve("tmp"),
                        clock)
                .prune(rule, dryRun);
    }

    @Test
    void eachKindGoesAtItsOwnAgeAndTheOwnersFilesNever() throws IOException {
        List<Path> parts = files(
                "studio/data/media/.*.part",
                "studio/data/keys/.123456.part",
                "studio/out/export/bundle.*.part/video.mp4",
                "studio/library/.upload-*/photo.jpg",
                "cache/models-onnx/model.*.part/weights");
        List<Path> renders = files("studio/data/work/main-2027-03-01-1~*/video.mp4");
        List<Path> pictures = files("studio/data/posters/a.jpg", "studio/data/stock/files/b");
        List<Path> surveys = files("studio/data/meanings/384/c", "studio/data/prospects-3/d.json");
        List<Path> kept = files(
                "studio/library/download.mp4.part",
                "studio/library/chapter.2.part",
                "studio/library/posters/e.jpg",
                "studio/out/2020-01-01/video.mp4",
                "studio/data/research/f.json",
                "studio/data/stock/searches/pexels",
                "studio/data/backups/.*.part",
                "tmp/bowerbird-notes.txt");

        assertThat(prune(Duration.ofMinutes(50), Rule.NOW, false)).allMatch(heap -> heap.count() == 0);
        for (var step : List.of(
                Map.entry(Duration.ofHours(1), parts),
                Map.entry(Duration.ofDays(1), renders),
                Map.entry(Duration.ofDays(30), pictures),
                Map.entry(Duration.ofDays(60), surveys))) {
            List<Heap> foreseen = prune(step.getKey(), Rule.USUAL, true);
            assertThat(step.getValue()).allMatch(Files::exists);

            assertThat(prune(Duration.ZERO, Rule.USUAL, false)).isEqualTo(foreseen);
            assertThat(step.getValue()).noneMatch(Files::exists);
            assertThat(foreseen.stream().mapToLong(Heap::bytes).sum())
                    .isEqualTo(5L * step.getValue().size());
        }
        prune(Duration.ofDays(1000), Rule.NOW, false);
        assertThat(kept).allMatch(Files::exists);
    }

    @Test
    void aLinkInACacheIsNotFollowed() throws IOException {
        Path own = files("photos/holiday.jpg", "studio/data/posters/a.jpg").getFirst();
        Files.createSymbolicLink(folder.resolve("studio/data/posters/more"), own.getParent());

        assertThat(prune(Duration.ofHours(2), Rule.NOW, false).getLast().count())
                .isEqualTo(1);
        assertThat(own).exists();
    }

    @Test
    void mediaThatIsStoredAgainIsNotDiscarded() throws IOException {
        MediaStore media = new MediaStore(new StudioFolder(folder));
        Path source = files("picture.png").getFirst();
        String name = media.put(source);
        Instant yesterday = Instant.now().minus(Duration.ofDays(1));
        Files.setLastModifiedTime(media.path(name), FileTime.from(Instant.EPOCH));

        media.put(source);
        assertThat(media.discard(name, yesterday)).isFalse();

        Files.setLastModifiedTime(media.path(name), FileTime.from(Instant.EPOCH));
        assertThat(media.discard(name, yesterday)).isTrue();
        assertThat(media.folder()).isEmptyDirectory();
    }
}
