package dev.bowerbird.release;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Video;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.render.text.CaptionProbe;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a video may go to review. It fails closed: what is not known to be right is a finding. */
public final class ReleaseGate {
    private final FileCheck fileCheck;
    private final GeneratedCheck generatedCheck;
    private final MediaStore media;

    public ReleaseGate(Tools tools, MediaStore media) {
        this.fileCheck = new FileCheck(tools);
        this.generatedCheck = new GeneratedCheck(tools, media);
        this.media = media;
    }

    /** A finding for each source of which the script cites a barred passage. */
    public static List<Finding> retracted(Item item, Set<String> barred) {
        return item.draft().citations().stream()
                .filter(citation -> barred.contains(citation.passage()))
                .map(Citation::source)
                .distinct()
                .map(source -> new Finding(
                        Finding.Gate.RETRACTION,
                        "it cites a passage of %s for which a video was retracted. Remove those lines, or reject it."
                                .formatted(source)))
                .toList();
    }

    /** Empty when the video may be released. Blocks while the file is played. */
    public List<Finding> inspect(Item item) throws IOException {
        return examine(item).findings();
    }

    /** The same findings, and what was measured on the way. */
    public Inspection examine(Item item) throws IOException {
        Video video = item.video();
        Inspection ofFile = video == null
                ? Inspection.unplayable(new Finding(Finding.Gate.STREAMS, "there is no video."))
                : fileCheck.of(media.path(video.file()), Length.allowedFor(item), probes(video));
        return new Inspection(findings(item, ofFile.findings()), ofFile.accessibility());
    }

    private @Nullable List<CaptionProbe> probes(Video video) {
        try {
            return video.probes() == null
                    ? null
                    : List.of(Json.mapper().readValue(media.path(video.probes()).toFile(), CaptionProbe[].class));
        } catch (IOException lost) {
            return null;
        }
    }

    private List<Finding> findings(Item item, List<Finding> ofFile) {
        return Stream.of(ProvenanceCheck.of(item), generatedCheck.of(item), contradicted(item), ofFile)
                .flatMap(List::stream)
                .toList();
    }

    private static List<Finding> contradicted(Item item) {
        return item.grounding().stream()
                .flatMap(grounding -> grounding.with(Verdict.CONTRADICTED).stream())
                .map(claim -> new Finding(Finding.Gate.CLAIMS, claim.sentence()))
                .toList();
    }
}
