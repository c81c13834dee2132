package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/**
 * The factors by which an idea was ranked, each from 0 to 1 but the last two.
 *
 * @param audience null when nothing estimated it
 * @param affinity from 0.5 to 1.5, by how the channel's videos on like subjects did; null when it has none
 * @param subjectDraw from 0.25 to 2, by the owner's decisions on topics of like meaning; null while that is unknown
 */
@RegisterForReflection
@JsonIgnoreProperties(value = "score", allowGetters = true)
public record Standing(
        double strength,
        @Nullable Double audience,
        double novelty,
        @JsonProperty("category_draw") double categoryDraw,
        @JsonProperty("angle_draw") double angleDraw,
        @Nullable Double affinity,
        @JsonProperty("subject_draw") @Nullable Double subjectDraw) {

    public Standing(double strength, @Nullable Double audience, double novelty, double categoryDraw, double angleDraw) {
        this(strength, audience, novelty, categoryDraw, angleDraw, null, null);
    }

    @JsonProperty
    public double score() {
        double taste = categoryDraw * (0.5 + 0.5 * angleDraw) * (affinity == null ? 1 : affinity);
        return strength * (audience == null ? 1 : audience) * novelty * taste * (subjectDraw == null ? 1 : subjectDraw);
    }
}
