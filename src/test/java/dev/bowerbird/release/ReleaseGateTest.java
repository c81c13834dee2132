package dev.bowerbird.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Video;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.release.Finding.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseGateTest {
    private static final String MOVING = "testsrc2=size=108x192:rate=30";

    // A 1 kHz tone of this amplitude measures -14 LUFS.
    private static final String LOUD_ENOUGH = "aevalsrc=0.2*sin(2000*PI*t):channel_layout=stereo";

    @TempDir
    Path folder;

    private MediaStore media;

    @BeforeEach
    void openStore() {
        media = new MediaStore(new StudioFolder(folder));
    }

    private Path video(String picture, String sound, int seconds) throws IOException {
        String inputs = "-f lavfi -i " + picture + (sound == null ? "" : " -f lavfi -i " + sound);
        return Fixtures.ffmpeg(
                inputs + " -t " + seconds + " -pix_fmt yuv420p -preset ultrafast -movflags +faststart",
                folder.resolve("video.mp4"));
    }

    private Item rendered(Item item, Path video) throws IOException {
        Provenance provenance = item.provenance()
                .with(new Provenance.Generator(Provenance.Job.VOICE, "tone"))
                .with(new Provenance.Generator(Provenance.Job.RENDERER, "ffmpeg"));
        return item.rendered(new Video(media.put(video), "captions.srt", 16), provenance, List.of());
    }

    private static Item item() {
        return Fixtures.item(new Slot("main", LocalDate.of(2027, 3, 1), 1));
    }

    private List<Finding> inspect(Item item) throws IOException {
        return new ReleaseGate(Fixtures.TOOLS, media).inspect(item);
    }

    private List<Gate> gates(Path video) throws IOException {
        return inspect(rendered(item(), video)).stream().map(Finding::gate).toList();
    }

    @Test
    void aSoundVideoWithFullProvenancePassesUntilItsFileIsDamagedOrLost() throws IOException {
        ReleaseGate gate = new ReleaseGate(Fixtures.TOOLS, media);
        Item item = rendered(item(), video(MOVING, LOUD_ENOUGH, 16));
        Path stored = media.path(item.video().file());
        assertThat(gate.inspect(item)).isEmpty();

        Files.writeString(stored, "damaged");
        assertThat(gate.inspect(item)).map(Finding::gate).containsExactly(Gate.STREAMS);
        assertThat(gate.inspect(item)).isNotEmpty();

        Files.delete(stored);
        assertThat(gate.inspect(item)).map(Finding::gate).containsExactly(Gate.STREAMS);
    }

    @Test
    void aMissingStreamAndADamagedFileAreBlocked() throws IOException {
        assertThat(gates(video(MOVING, null, 16))).containsExactly(Gate.STREAMS);

        Path cut = video(MOVING, LOUD_ENOUGH, 16);
        Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), (int) Files.size(cut) / 2));
        assertThat(gates(cut)).containsExactly(Gate.STREAMS);
        assertThat(gates(Files.writeString(cut, "not a video"))).containsExactly(Gate.STREAMS);
    }

    @ParameterizedTest
    @ValueSource(ints = {14, 61})
    void aLengthOutsideFifteenToSixtySecondsIsBlocked(int seconds) throws IOException {
        assertThat(gates(video(MOVING, LOUD_ENOUGH, seconds))).containsExactly(Gate.LENGTH);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"0", "0.1*sin(2000*PI*t)", "0.4*sin(2000*PI*t)", "(0.2+0.8*between(t\\,5\\,5.01))*sin(2000*PI*t)"
            })
    void silentQuietLoudAndPeakingSoundAreBlocked(String wave) throws IOException {
        assertThat(gates(video(MOVING, "aevalsrc=" + wave + ":channel_layout=stereo", 16)))
                .containsExactly(Gate.LOUDNESS);
    }

    @Test
    void blackAndFrozenStretchesAreBlocked() throws IOException {
        assertThat(gates(video(MOVING + ",drawbox=color=black:t=fill:enable='between(t,5,6)'", LOUD_ENOUGH, 16)))
                .containsExactly(Gate.BLACK);
        assertThat(gates(video(MOVING + ",loop=loop=120:size=1:start=90,setpts=N/30/TB", LOUD_ENOUGH, 16)))
                .containsExactly(Gate.FROZEN);
    }

    @ParameterizedTest
    @CsvSource({"10, ih, false", "7, ih, true", "4, ih/2, true", "4, ih/10, false"})
    void moreThanThreeFlashesASecondOverAQuarterOfTheScreenAreBlocked(int framesApart, String height, boolean blocked)
            throws IOException {
        String flashing = "color=0x303030:size=108x192:rate=30,drawbox=color=white:t=fill:h=%s:enable='eq(mod(n,%d),0)'"
                .formatted(height, framesApart);

        assertThat(gates(video(flashing, LOUD_ENOUGH, 16))).isEqualTo(blocked ? List.of(Gate.FLASHES) : List.of());
    }

    @Test
    void aContradictedClaimBlocksAndAnUnsupportedOneDoesNot() throws IOException {
        Item item = Fixtures.claiming(
                item(),
                new Claim(
                        1,
                        "The Moon is new.",
                        Verdict.CONTRADICTED,
                        "The source says otherwise.",
                        "a.md",
                        "It is full."),
                new Claim(1, "It is lovely.", Verdict.UNSUPPORTED, "No source speaks of it.", "", ""));

        assertThat(inspect(item))
                .filteredOn(finding -> finding.gate() == Gate.CLAIMS)
                .map(Finding::sentence)
                .containsExactly(
                        "claims: Line 1 is contradicted: \"The Moon is new.\" The source says otherwise. It reads: \"It is full.\"");
    }

    @Test
    void everyGapInProvenanceOrRightsIsNamed() throws IOException {
        Item whole = item();
        Line borrowed = new Line(Line.Role.HOOK, "A claim.", List.of(new Citation("notes.md", "p", "A claim.")), null);
        Storyboard pictured = new Storyboard(
                1,
                "none",
                "en",
                "tune.mp3",
                null,
                null,
                null,
                List.of(new Scene("A claim.", "lake.jpg", null, null, null, null)));
        Credit restricted = new Credit("tune.mp3", "", "", "CC BY-NC", "", Credit.Rights.NOT_CLEARED);
        Provenance gappy = new Provenance(
                "variant_1",
                "",
                Map.of(),
                0,
                List.of(),
                List.of(new Provenance.Media("tune.mp3", restricted)),
                List.of());
        Item item = whole.with(
                Production.undated(new Draft("Title", "test", List.of(borrowed)), pictured, gappy), List.of());

        assertThat(inspect(rendered(item, video(MOVING, LOUD_ENOUGH, 16))))
                .map(Finding::sentence)
                .containsExactly(
                        "provenance: the variant and its genome hash are not recorded.",
                        "provenance: the writer is not recorded.",
                        "provenance: the source notes.md has no credit.",
                        "provenance: the picture or music lake.jpg has no credit.",
                        "rights: the licence of tune.mp3 (\"CC BY-NC\") is not known to allow this use.");
    }
}
