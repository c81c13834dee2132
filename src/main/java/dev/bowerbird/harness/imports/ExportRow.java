package dev.bowerbird.harness.imports;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** One video as an export gives it. 1.0 is 100%, and what the file does not say is null. */
@RegisterForReflection
@JsonPropertyOrder({"video_id", "upload_date", "APV", "VSA"})
public record ExportRow(
        @JsonProperty("video_id") String videoId,
        @JsonProperty("upload_date") @Nullable LocalDate uploaded,
        @JsonProperty("APV") @Nullable Double apv,
        @JsonProperty("VSA") @Nullable Double vsa,
        String title,
        @Nullable Double seconds,
        @Nullable Long views,
        @JsonProperty("engaged_views") @Nullable Long engagedViews,
        int line) {

    /** The best count of its plays that the file has. */
    @Nullable
    Long plays() {
        return views != null ? views : engagedViews;
    }
}
