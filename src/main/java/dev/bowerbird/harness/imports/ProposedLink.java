package dev.bowerbird.harness.imports;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.signals.text.PlainText;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An adopted video that seems to be the owner's upload of an item. Only the owner makes it a link. */
@RegisterForReflection
public record ProposedLink(
        String item,
        @JsonProperty("item_title") String itemTitle,
        @JsonProperty("item_seconds") double itemSeconds,
        @JsonProperty("video_id") String videoId,
        @JsonProperty("video_title") String videoTitle,
        @JsonProperty("video_seconds") @Nullable Double videoSeconds,
        @JsonProperty("upload_date") @Nullable LocalDate uploaded) {

    /** Studio gives whole seconds, and YouTube's own encoding can add a few frames. */
    private static final double SECONDS_APART = 1.5;

    private static final double ALIKE = 0.5;
    private static final double ALIKE_WITHOUT_LENGTH = 0.85;

    /** An approved item that has no video on YouTube, as far as the studio knows. */
    record Unlinked(String item, String title, double seconds) {}

    private record Match(ProposedLink link, double likeness) {}

    /** The likest pairs, with each item and each video in one at most. Of equal videos the last is taken. */
    static List<ProposedLink> among(List<Unlinked> items, List<Observation> adopted) {
        if (items.isEmpty()) {
            return List.of();
        }
        List<Similarity> titles =
                items.stream().map(item -> subject(item.title())).toList();
        List<Match> matches = new ArrayList<>();
        for (Observation video : adopted.reversed()) {
            Similarity title = subject(video.title());
            Double seconds = video.seconds();
            for (int index = 0; index < items.size(); index++) {
                Unlinked item = items.get(index);
                boolean asLong = seconds == null || Math.abs(seconds - item.seconds()) <= SECONDS_APART;
                double likeness = asLong ? title.to(titles.get(index)) : 0;
                if (likeness >= (seconds == null ? ALIKE_WITHOUT_LENGTH : ALIKE)) {
                    matches.add(new Match(of(item, video), likeness));
                }
            }
        }
        return withoutRivals(matches);
    }

    private static List<ProposedLink> withoutRivals(List<Match> matches) {
        matches.sort(Comparator.comparingDouble(Match::likeness).reversed());
        List<ProposedLink> chosen = new ArrayList<>();
        for (Match match : matches) {
            ProposedLink link = match.link();
            if (chosen.stream()
                    .noneMatch(other -> other.item.equals(link.item) || other.videoId.equals(link.videoId))) {
                chosen.add(link);
            }
        }
        return List.copyOf(chosen);
    }

    private static ProposedLink of(Unlinked item, Observation video) {
        return new ProposedLink(
                item.item(),
                item.title(),
                item.seconds(),
                video.videoId(),
                video.title(),
                video.seconds(),
                video.uploaded());
    }

    private static Similarity subject(String title) {
        return Similarity.of(PlainText.subject(title));
    }

    /** Unlike a bare id, which can begin with a hyphen, a command line cannot take it for an option. */
    @JsonProperty
    public String url() {
        return "https://www.youtube.com/shorts/" + videoId;
    }
}
