package dev.bowerbird.release;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Generation;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Video;
import dev.bowerbird.release.Finding.Gate;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks that whatever was generated has passed a safety check, and is declared on the screen and in the file. */
final class GeneratedCheck {
    private static final Duration LIMIT = Duration.ofMinutes(1);

    private final Tools tools;
    private final MediaStore media;

    GeneratedCheck(Tools tools, MediaStore media) {
        this.tools = tools;
        this.media = media;
    }

    /** Blocks. */
    List<Finding> of(Item item) {
        List<Finding> findings = new ArrayList<>();
        List<String> unchecked = new ArrayList<>();
        Set<String> causes = new LinkedHashSet<>();
        List<Scene> scenes = item.storyboard().scenes();
        for (int number = 1; number <= scenes.size(); number++) {
            Scene scene = scenes.get(number - 1);
            Generation generation =
                    item.provenance().generationOf(scene.picture()).orElse(null);
            if (generation == null) {
                continue;
            }
            String subject = "the %s in scene %d".formatted(generation.inWords(), number);
            if (!generation.passed()) {
                unchecked.add(subject);
                causes.add(generation.screening().detail());
            }
            if (scene.overlays().stream()
                    .noneMatch(overlay -> overlay instanceof Overlay.Disclosure(String text) && !text.isBlank())) {
                findings.add(new Finding(Gate.PROVENANCE, subject + " is not labelled as generated."));
            }
        }
        if (!unchecked.isEmpty()) {
            findings.add(new Finding(
                    Gate.SAFETY,
                    "no check has passed %s. %s Watch the video, and if it is fit to publish, vouch for it on the desk or with `bowerbird review vouch %s`."
                            .formatted(String.join(", or ", unchecked), String.join(" ", causes), item.id())));
        }
        Video video = item.video();
        if (video != null
                && item.showsGenerated()
                && !comment(media.path(video.file())).contains(Provenance.GENERATED_MARK)) {
            findings.add(new Finding(
                    Gate.PROVENANCE, "the file's own comment does not say that parts of it were generated."));
        }
        return findings;
    }

    private String comment(Path video) {
        String ffprobe = tools.ffprobe().orElseThrow(Tools.missing("ffprobe")).toString();
        return Program.run(
                        LIMIT,
                        List.of(
                                ffprobe,
                                "-v",
                                "error",
                                "-of",
                                "json",
                                "-show_entries",
                                "format_tags=comment",
                                video.toAbsolutePath().toString()))
                .out();
    }
}
