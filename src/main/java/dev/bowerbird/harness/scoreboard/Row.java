package dev.bowerbird.harness.scoreboard;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a mutator may know of one video. 1.0 is 100%, and unknown is null.
 *
 * @param parentGenome null for a founder
 */
@RegisterForReflection
public record Row(
        @JsonProperty("video_id") String videoId,
        @JsonProperty("upload_date") LocalDate uploadDate,
        @JsonProperty("variant_id") String variantId,
        @JsonProperty("genome_hash") String genomeHash,
        @JsonProperty("parent_genome") @Nullable String parentGenome,
        @JsonProperty("APV") @Nullable Double apv,
        @JsonProperty("VSA") @Nullable Double vsa,
        @JsonProperty("fitness") @Nullable Double fitness,
        @JsonProperty("channel_status") ChannelStatus channelStatus) {

    public boolean hasMeasuresOf(Row other) {
        return Objects.equals(apv, other.apv) && Objects.equals(vsa, other.vsa);
    }
}
