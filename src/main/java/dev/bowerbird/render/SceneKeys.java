package dev.bowerbird.render;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.encoding.Codec;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Names the scenes of one video by all that decides their encoded bytes. */
final class SceneKeys {

    /** Classes in a folder may change while the folder does not, so their scenes serve this process only. */
    private static final class ThisProcess {
        private static final String ID = UUID.randomUUID().toString();
    }

    private final Plan plan;
    private final String common;
    private final Map<String, String> checksums = new HashMap<>();

    SceneKeys(Plan plan, Codec codec, Tools tools) {
        this.plan = plan;
        common = String.join(
                "\n",
                program(),
                Runtime.version().toString(),
                tools.ffmpeg().map(SceneKeys::stamp).orElse(""),
                stamp(tools.fonts()),
                plan.language().toLanguageTag(),
                codec.toString());
    }

    /** Its sound and its least length count only through the times that they gave it. */
    String of(TimedScene timed) {
        Storyboard alone = plan.storyboard()
                .withScenes(List.of(timed.scene().withSeconds(null).withVoiceover(null)))
                .withMusic(null, null)
                .withPronunciations(List.of())
                .withComment(null);
        List<String> media = alone.media().stream()
                .map(name -> checksums.computeIfAbsent(name, this::checksum))
                .toList();
        // Past the flash, it no longer matters where in the video a scene lies.
        int start = Math.min(timed.firstFrame(), Film.FLASH_FRAME + 1);
        List<Object> placed = List.of(timed.number(), start, timed.frames(), timed.phrases(), media);
        return Hashes.of(String.join("\n", common, Json.write(alone), placed.toString()));
    }

    private String checksum(String name) {
        try {
            return Checksums.of(plan.folder().resolve(name));
        } catch (InvalidPathException e) {
            return e.getReason();
        }
    }

    /** A new build may draw differently. */
    private static String program() {
        CodeSource source = SceneKeys.class.getProtectionDomain().getCodeSource();
        try {
            Path code = Path.of(source.getLocation().toURI());
            return Files.isRegularFile(code) ? stamp(code) : ThisProcess.ID;
        } catch (URISyntaxException | RuntimeException notAFile) {
            return ThisProcess.ID;
        }
    }

    private static String stamp(Path file) {
        return "%s %s %s".formatted(file, file.toFile().length(), file.toFile().lastModified());
    }
}
