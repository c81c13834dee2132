package dev.bowerbird.release;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Dub;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Video;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.render.access.Transcript;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A video's record: what it claims, on whose word, and what it was made from. */
@RegisterForReflection
public record CatalogEntry(
        int format,
        String id,
        String title,
        @Nullable Video video,
        List<Claim> script,
        @Nullable Grounding grounding,
        Provenance provenance,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Dub dub,
        Transcript transcript) {

    private static final int FORMAT = 1;

    public record Claim(String text, List<Citation> citations) {}

    public static CatalogEntry of(Item item) {
        List<Claim> script = item.draft().lines().stream()
                .map(line -> new Claim(line.text(), line.citations()))
                .toList();
        return new CatalogEntry(
                FORMAT,
                item.id(),
                item.draft().title(),
                item.video(),
                script,
                item.grounding().orElse(null),
                item.provenance(),
                item.commission().dub(),
                Transcript.of(item));
    }
}
